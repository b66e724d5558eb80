use super::Face;
use rand_core::Rng;
use rand_pcg::Pcg32;

/// A number from 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number(pub u8);

impl Number {
    /// Whether it is a multiple of 3.
    pub const fn is_fizz(self) -> bool {
        self.0.is_multiple_of(3)
    }

    /// Whether it is a multiple of 5.
    pub const fn is_buzz(self) -> bool {
        self.0.is_multiple_of(5)
    }

    /// "Fizz", "Buzz", "FizzBuzz" or nothing.
    pub const fn call(self) -> &'static str {
        match (self.is_fizz(), self.is_buzz()) {
            (true, true) => "FizzBuzz",
            (true, false) => "Fizz",
            (false, true) => "Buzz",
            (false, false) => "",
        }
    }

    /// Whether drawing it lets a player mark a cell with this face.
    pub const fn allows(self, face: Face) -> bool {
        match face {
            Face::Fizz => self.is_fizz(),
            Face::Buzz => self.is_buzz(),
            Face::Plain(number) => number == self.0,
        }
    }
}

/// A seed's numbers. Links and saves hold only the seed, so the sequence must
/// never change: it uses the generator's raw output and no library distribution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers(Pcg32);

impl Numbers {
    /// The draws.
    pub fn draws(seed: u64) -> Numbers {
        Numbers::stream(seed, 0)
    }

    /// The numbers that fill a player's card.
    pub fn card(seed: u64, player: usize) -> Numbers {
        Numbers::stream(seed, player as u64 + 1)
    }

    fn stream(seed: u64, stream: u64) -> Numbers {
        // PCG streams that start from one state are correlated, so each gets its own.
        Numbers(Pcg32::new(seed ^ (stream + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15), stream))
    }

    /// The next number, each as likely as any other.
    pub fn number(&mut self) -> Number {
        loop {
            let bits = self.0.next_u32();
            if bits < u32::MAX / 100 * 100 {
                return Number((bits % 100) as u8 + 1);
            }
        }
    }

    /// The toss of a coin.
    pub fn coin(&mut self) -> bool {
        self.0.next_u32() >> 31 == 1
    }
}
