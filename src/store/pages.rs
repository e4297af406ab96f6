//! Reads rows straight from the pages of an SQLite file, for when SQLite itself will not.
//!
//! SQLite finds a row by walking down from its table's root page, so one bad page hides all that
//! hangs below it, and a bad first page hides everything. This looks at each page by itself
//! instead, and the caller matches the rows against the schema.
//!
//! The file may hold any bytes. A page's rows take at most the page's size, and an overflow page is
//! read at most once, so time and memory are linear in the size of the file.
//! The layout is described at <https://sqlite.org/fileformat.html>.

use std::collections::HashSet;
use std::io::{self, Read, Seek, SeekFrom};

use rusqlite::types::Value;

/// SQLite's default comes first: every history has it unless another program has rebuilt the file.
const PAGE_SIZES: [usize; 8] = [4096, 512, 1024, 2048, 8192, 16384, 32768, 65536];

/// The offset in the file's header of the number of bytes that each page leaves unused.
const RESERVED_LEN_OFFSET: usize = 20;

/// How much of the file is read to find its page size.
const SAMPLE_LEN: usize = 1 << 19;

/// SQLite's own limit.
const MAX_COLUMN_COUNT: usize = 2000;

/// A page's first byte says what it is. A table `WITHOUT ROWID` is stored as an index, which has
/// rows on its interior pages too.
const INDEX_INTERIOR: u8 = 2;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;

pub struct RawRow {
    /// Absent in an index.
    pub rowid: Option<i64>,
    /// Empty if the row runs on into a page that is lost.
    pub values: Vec<Value>,
}

pub struct Pages<R> {
    reader: R,
    file_len: usize,
    page_size: usize,
    /// `page_size`, less the reserved bytes at the end of each page.
    usable_size: usize,
    /// Pages that are no longer in use, which may still hold rows that were deleted.
    free_pages: HashSet<usize>,
    /// Each overflow page belongs to one row, so a second visit means a cycle.
    visited_overflow_pages: HashSet<usize>,
}

/// A big-endian number of up to eight bytes.
fn number(bytes: &[u8], at: usize, len: usize) -> Option<u64> {
    let digits = bytes.get(at..at + len)?;
    Some(
        digits
            .iter()
            .fold(0, |number, &byte| number << 8 | u64::from(byte)),
    )
}

/// Takes a number of seven bits a byte, high bits first. A ninth byte gives all of its eight.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | u64::from(*bytes.split_off_first()?))
}

/// A row is the length of its header, a header with a type for each value, and the values.
fn values(row: &[u8]) -> Option<Vec<Value>> {
    let header_len = varint(&mut &*row)?;
    let (mut header, mut body) = row.split_at_checked(header_len as usize)?;
    varint(&mut header)?;
    let mut values = Vec::new();
    while !header.is_empty() {
        if values.len() == MAX_COLUMN_COUNT {
            return None;
        }
        values.push(match varint(&mut header)? as usize {
            0 => Value::Null,
            kind @ 1..=6 => {
                let len = [1, 2, 3, 4, 6, 8][kind - 1];
                let unused_bits = 64 - 8 * len;
                Value::Integer(
                    (number(body.split_off(..len)?, 0, len)? as i64) << unused_bits >> unused_bits,
                )
            }
            7 => Value::Real(f64::from_bits(number(body.split_off(..8)?, 0, 8)?)),
            kind @ (8 | 9) => Value::Integer(kind as i64 - 8),
            10 | 11 => return None,
            kind => {
                let bytes = body.split_off(..(kind - 12) / 2)?.to_vec();
                if kind % 2 == 0 {
                    Value::Blob(bytes)
                } else {
                    Value::Text(String::from_utf8(bytes).ok()?)
                }
            }
        });
    }
    body.is_empty().then_some(values)
}

/// Parses `page` as a page of the free list: the next such page, a count, and that many page
/// numbers, in four bytes each. Returns `None` if it has another shape.
fn parse_free_list(page: &[u8]) -> Option<Vec<usize>> {
    /// No history comes near this size, and other bytes almost never read as so low a number.
    const MAX_PAGE_COUNT: u64 = 1 << 24;
    let word = |index: usize| number(page, 4 * index, 4).filter(|&word| word < MAX_PAGE_COUNT);
    word(0)?;
    (0..word(1)? as usize)
        .map(|entry| Some(word(2 + entry)? as usize))
        .collect()
}

impl<R: Read + Seek> Pages<R> {
    pub fn new(mut reader: R) -> io::Result<Self> {
        let mut pages = Self {
            file_len: reader.seek(SeekFrom::End(0))? as usize,
            reader,
            page_size: PAGE_SIZES[0],
            usable_size: PAGE_SIZES[0],
            free_pages: HashSet::new(),
            visited_overflow_pages: HashSet::new(),
        };
        pages.detect_page_size();
        let page_count = pages.count_pages();
        for page_number in 2..=page_count {
            let listed_pages = parse_free_list(&pages.read_page(page_number)).unwrap_or_default();
            pages.free_pages.extend(
                listed_pages
                    .into_iter()
                    .filter(|&listed| listed <= page_count),
            );
        }
        Ok(pages)
    }

    /// The header may be corrupt, so this takes the sizes with which the most rows can be read.
    fn detect_page_size(&mut self) {
        let stated_reserved_len = self
            .read_page(1)
            .get(RESERVED_LEN_OFFSET)
            .map_or(0, |&len| len.into());
        let candidates = PAGE_SIZES
            .into_iter()
            .flat_map(|size| [(size, size - stated_reserved_len), (size, size)]);
        let best = candidates.min_by_key(|&sizes| {
            (self.page_size, self.usable_size) = sizes;
            self.visited_overflow_pages.clear();
            let page_numbers = 2..=self.count_pages().min(SAMPLE_LEN / self.page_size);
            let rows = page_numbers.flat_map(|page_number| self.read_rows(page_number));
            std::cmp::Reverse(rows.filter(|row| !row.values.is_empty()).count())
        });
        (self.page_size, self.usable_size) = best.expect("PAGE_SIZES is not empty");
    }

    fn count_pages(&self) -> usize {
        self.file_len.div_ceil(self.page_size)
    }

    /// Reads the usable bytes of the page with `page_number`, counted from 1. They are short or
    /// empty where the file is truncated, and a bad sector costs only its own page.
    fn read_page(&mut self, page_number: usize) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.usable_size);
        let offset = (page_number as u64 - 1) * self.page_size as u64;
        if self.reader.seek(SeekFrom::Start(offset)).is_ok() {
            _ = self
                .reader
                .by_ref()
                .take(self.usable_size as u64)
                .read_to_end(&mut bytes);
        }
        bytes
    }

    /// Iterates over the rows of every table and index. The first page holds only the schema.
    pub fn iter_rows(&mut self) -> impl Iterator<Item = RawRow> {
        self.visited_overflow_pages.clear();
        (2..=self.count_pages()).flat_map(|page_number| self.read_rows(page_number))
    }

    fn read_rows(&mut self, page_number: usize) -> Vec<RawRow> {
        let page = self.read_page(page_number);
        let header_len = match page.first() {
            _ if self.free_pages.contains(&page_number) => return Vec::new(),
            Some(&(INDEX_LEAF | TABLE_LEAF)) => 8,
            Some(&INDEX_INTERIOR) => 12,
            _ => return Vec::new(),
        };
        let cell_count = number(&page, 3, 2).unwrap_or(0) as usize;
        let offsets = (0..cell_count).map_while(|index| number(&page, header_len + 2 * index, 2));
        let mut unclaimed_len = page.len();
        offsets
            .filter_map(|offset| {
                self.read_row(page[0], page.get(offset as usize..)?, &mut unclaimed_len)
            })
            .collect()
    }

    /// A `cell` is a child's page number on an interior page, the row's length, the rowid in a
    /// table, and as much of the row as stays on the page, followed by its first overflow page.
    /// The part on the page is subtracted from `unclaimed_len`, because cells never overlap.
    fn read_row(
        &mut self,
        page_kind: u8,
        mut cell: &[u8],
        unclaimed_len: &mut usize,
    ) -> Option<RawRow> {
        if page_kind == INDEX_INTERIOR {
            cell.split_off(..4)?;
        }
        let row_len = usize::try_from(varint(&mut cell)?).ok()?;
        let rowid = if page_kind == TABLE_LEAF {
            Some(varint(&mut cell)? as i64)
        } else {
            None
        };
        let local_bytes = cell.split_off(..self.compute_local_len(page_kind, row_len))?;
        *unclaimed_len = unclaimed_len.checked_sub(local_bytes.len())?;
        let mut bytes = local_bytes.to_vec();
        let mut next_page_number = number(cell, 0, 4);
        while bytes.len() < row_len
            && let Some(page_number) = next_page_number.map(|page_number| page_number as usize)
            && (2..=self.count_pages()).contains(&page_number)
            && self.visited_overflow_pages.insert(page_number)
        {
            let page = self.read_page(page_number);
            next_page_number = number(&page, 0, 4);
            bytes.extend(page.iter().skip(4).take(row_len - bytes.len()));
        }
        Some(RawRow {
            rowid,
            values: values(&bytes).unwrap_or_default(),
        })
    }

    /// How many of a row's `row_len` bytes stay on its page. This is SQLite's rule, which fills
    /// the last overflow page where it can.
    fn compute_local_len(&self, page_kind: u8, row_len: usize) -> usize {
        let size = self.usable_size;
        let max_len = if page_kind == TABLE_LEAF {
            size - 35
        } else {
            (size - 12) * 64 / 255 - 23
        };
        let min_len = ((size - 12) * 32 / 255).saturating_sub(23);
        if row_len <= max_len {
            return row_len;
        }
        Some(min_len + (row_len - min_len) % (size - 4))
            .filter(|&len| len <= max_len)
            .unwrap_or(min_len)
    }
}
