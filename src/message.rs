//! Something to tell the player, before it has a language. `text` turns it into words.

/// The name of a text in `assets/text`, and the values that fill it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    Text(String),
    Message(Message),
    /// Joined as the language joins a list.
    List(Vec<Message>),
}

impl Message {
    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|arg| arg.0 == name).map(|arg| &arg.1)
    }
}

/// Builds a [`Message`]. A test looks up the name in every use of this in every language.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message {
            id: $id,
            args: vec![$((stringify!($name), $crate::message::Arg::from($value))),*],
        }
    };
}
pub(crate) use msg;

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_args!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&std::path::Path> for Arg {
    fn from(path: &std::path::Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Vec<Message>> for Arg {
    fn from(list: Vec<Message>) -> Self {
        Self::List(list)
    }
}

/// Milliseconds as seconds with three decimals.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

/// A chance that is no certainty, in two digits at most.
pub fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// A chance in per cent. Only a certainty reads 0% or 100%.
pub fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        ..0.001 => "<0.1%".into(),
        ..=0.999 => format!("{:.1}%", chance * 100.0).replace(".0%", "%"),
        ..1.0 => ">99.9%".into(),
        _ => "100%".into(),
    }
}

/// Whether `symbol` can control a terminal, break a line or reorder the text around it.
pub fn is_layout_control(symbol: char) -> bool {
    // Unicode's `Bidi_Control` characters, and the line and paragraph separators U+2028 and U+2029.
    symbol.is_control()
        || matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces each layout control in `text`, such as a name or a path, with a space.
pub fn printable(text: &str) -> String {
    text.replace(is_layout_control, " ")
}

/// Runs `work`, and turns a panic in it into a message that quotes the panic's own.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Message> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
        msg!("job-crashed", cause = cause.unwrap_or_default())
    })
}
