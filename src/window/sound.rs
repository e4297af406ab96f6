//! The three sounds, made from sines and noise. With no sound device they are silently dropped.

use std::f32::consts::TAU;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rand::RngExt;

use crate::deal;
use crate::ui::Sound;

fn wave(rate: u32, seconds: f32, sample: impl FnMut(f32) -> f32) -> Vec<f32> {
    (0..(seconds * rate as f32) as u32)
        .map(|index| index as f32 / rate as f32)
        .map(sample)
        .collect()
}

/// A struck note that dies away.
fn note(rate: u32, hertz: f32, seconds: f32, loudness: f32) -> Vec<f32> {
    wave(rate, seconds, |time| {
        let envelope = (time * 800.0).min(1.0) * (1.0 - time / seconds).powi(2);
        loudness * envelope * ((TAU * hertz * time).sin() + 0.3 * (TAU * 2.0 * hertz * time).sin())
    })
}

/// `rate` is in samples a second.
fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    match sound {
        Sound::Tick => note(rate, 1400.0, 0.03, 0.25),
        // A major chord, rising from C5.
        Sound::Win => [(523.3, 0.1), (659.3, 0.1), (784.0, 0.1), (1046.5, 0.45)]
            .into_iter()
            .flat_map(|(hertz, seconds)| note(rate, hertz, seconds, 0.35))
            .collect(),
        // Noise through a low-pass filter that closes as the blast fades.
        Sound::Loss => {
            let mut random = deal::seeded(0, 0);
            let mut level = 0.0_f32;
            wave(rate, 0.9, |time| {
                level +=
                    (random.random_range(-1.0..1.0) - level) * (0.02 + 0.25 * (-9.0 * time).exp());
                (2.5 * level * (1.0 - time / 0.9).powi(2)).clamp(-0.9, 0.9)
            })
        }
    }
}

/// Nothing is opened until the first sound.
#[derive(Default)]
pub struct Speaker(Option<Sender<Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        // On Windows cpal's device enumerator belongs to the first thread that used it, so one
        // thread serves for the life of the process.
        let sender = self.0.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            thread::spawn(move || serve(sounds));
            sender
        });
        _ = sender.send(sound);
    }
}

/// The server mixes streams, so each sound gets one of its own.
#[cfg(target_os = "linux")]
fn serve(sounds: Receiver<Sound>) {
    sounds
        .into_iter()
        .for_each(|sound| _ = thread::spawn(move || output(sound)));
}

/// PulseAudio's protocol, which PipeWire speaks too, needs no C library to build.
#[cfg(target_os = "linux")]
fn output(sound: Sound) -> Option<()> {
    const RATE: u32 = 44_100;
    use std::io::{Cursor, Read};

    use pulseaudio::protocol::{
        ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
    };
    use pulseaudio::{AsPlaybackSource, Client};

    let mut bytes = Cursor::new(
        samples(sound, RATE)
            .into_iter()
            .flat_map(f32::to_le_bytes)
            .collect::<Vec<u8>>(),
    );
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: ChannelMap::mono(),
        sink_name: Some(DEFAULT_SINK.into()),
        ..Default::default()
    };
    let client = Client::from_env(c"winmine").ok()?;
    pollster::block_on(async {
        client
            .create_playback_stream(params, source.as_playback_source())
            .await?
            .play_all()
            .await
    })
    .ok()
}

#[cfg(any(windows, target_os = "macos"))]
fn serve(sounds: Receiver<Sound>) {
    for first_sound in &sounds {
        play_until_idle(first_sound, &sounds);
    }
}

/// Plays on the present default device, at its own rate: asking macOS for another would switch the
/// device for every program. A new sound takes the place of the last.
///
/// Returns after a few idle seconds, because an open stream keeps the machine from sleeping, or
/// after an error, such as a device that was unplugged. Either way the result is `None`.
#[cfg(any(windows, target_os = "macos"))]
fn play_until_idle(first_sound: Sound, sounds: &Receiver<Sound>) -> Option<()> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    /// Longer than any sound, and than the gap between two ticks.
    const IDLE_TIMEOUT: std::time::Duration = std::time::Duration::from_secs(3);
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let (to_stream, queued) = mpsc::channel::<Vec<f32>>();
    let (report_error, errors) = mpsc::channel();
    let mut playing = Vec::new().into_iter();
    let fill = move |buffer: &mut [f32], _: &_| {
        if let Some(next) = queued.try_iter().last() {
            playing = next.into_iter();
        }
        buffer
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(playing.next().unwrap_or(0.0)));
    };
    let stream = device
        .build_output_stream(config, fill, move |_| _ = report_error.send(()), None)
        .ok()?;
    stream.play().ok()?;
    let mut sound = first_sound;
    while errors.try_recv().is_err() {
        to_stream.send(samples(sound, config.sample_rate)).ok()?;
        sound = sounds.recv_timeout(IDLE_TIMEOUT).ok()?;
    }
    None
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn serve(_: Receiver<Sound>) {}
