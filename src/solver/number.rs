//! Numbers for counting layouts. A count is zero only if there is no such layout:
//! neither kind of number overflows or underflows where it is used.

use std::ops::{AddAssign, Mul};

/// Up to this many unknown cells, every count lies between 2^-1000 and 2^1000 and fits an `f64`.
pub const F64_CELLS: usize = 1000;

pub trait Number: Copy + AddAssign + Mul<Output = Self> {
    const ZERO: Self;

    fn new(value: f64) -> Self;
    fn is_zero(self) -> bool;
    fn ln(self) -> f64;
    fn over(self, whole: Self) -> f64;

    /// `self / (self + rest)`, which is 0 or 1 only if one of the two is exactly zero.
    fn share(self, mut rest: Self) -> f64 {
        if self.is_zero() {
            return 0.0;
        }
        if rest.is_zero() {
            return 1.0;
        }
        rest += self;
        self.over(rest).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }
}

impl Number for f64 {
    const ZERO: Self = 0.0;

    fn new(value: f64) -> Self {
        value
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn ln(self) -> f64 {
        libm::log(self)
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `value * STEP^steps`, with `value` from 1 up to `STEP`: an `f64` with a longer exponent.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    value: f64,
    steps: i32,
}

/// 2^256.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    fn carried(value: f64, steps: i32) -> Self {
        if value >= STEP {
            Self {
                value: value / STEP,
                steps: steps + 1,
            }
        } else {
            Self { value, steps }
        }
    }
}

impl Number for Wide {
    const ZERO: Self = Self {
        value: 0.0,
        steps: i32::MIN / 4,
    };

    fn new(value: f64) -> Self {
        match value {
            0.0 => Self::ZERO,
            ..1.0 => Self {
                value: value * STEP,
                steps: -1,
            },
            _ => Self::carried(value, 0),
        }
    }

    fn is_zero(self) -> bool {
        self.value == 0.0
    }

    fn ln(self) -> f64 {
        libm::log(self.value) + f64::from(self.steps) * libm::log(STEP)
    }

    fn over(self, whole: Self) -> f64 {
        self.value / whole.value * libm::pow(STEP, (self.steps - whole.steps).into())
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let value = self.value * other.value;
        if value == 0.0 {
            Self::ZERO
        } else {
            Self::carried(value, self.steps + other.steps)
        }
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        *self = match self.steps - other.steps {
            0 => Self::carried(self.value + other.value, self.steps),
            1 => Self::carried(self.value + other.value / STEP, self.steps),
            -1 => Self::carried(self.value / STEP + other.value, other.steps),
            2.. => *self,
            ..-1 => other,
        };
    }
}

/// The ways to choose `k` of `n` cells, for `n` up to 8.
pub const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let n = index / 9;
        let k = index % 9;
        table[n][k] = match (n, k) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        index += 1;
    }
    table
};

/// The logarithm of the ways to choose `k` of `n` cells.
pub fn ln_choose(n: usize, k: usize) -> f64 {
    use libm::lgamma;
    lgamma(n as f64 + 1.0) - lgamma(k as f64 + 1.0) - lgamma((n - k) as f64 + 1.0)
}
