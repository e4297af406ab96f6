//! Copying between images, which egui does not offer.

use egui::ColorImage;

/// Copies `source` into `target` with its top-left corner at `[left, top]`. It must fit there.
pub fn copy_image(target: &mut ColorImage, [left, top]: [usize; 2], source: &ColorImage) {
    let target_width = target.width();
    let target_rows = target.pixels_mut()[top * target_width + left..].chunks_mut(target_width);
    let source_rows = source.pixels().chunks(source.width().max(1));
    for (target_row, source_row) in target_rows.zip(source_rows) {
        target_row[..source_row.len()].copy_from_slice(source_row);
    }
}
