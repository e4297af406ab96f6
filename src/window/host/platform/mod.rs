//! What winit does not say or do: the work area, whether there is a graphics card, and keeping
//! a dialog above its owner. Each system's file gives the same `Platform`.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
pub use linux::Platform;

#[cfg(not(target_os = "linux"))]
mod windows_and_macos;
#[cfg(not(target_os = "linux"))]
pub use windows_and_macos::Platform;
#[cfg(target_os = "macos")]
pub use windows_and_macos::remove_quit_shortcut;
