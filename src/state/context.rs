use super::{Action, Effect, Notice, NoticeAction};
use crate::formats::save::{About, GameId};
use crate::i18n::Message;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// What pure code cannot find out for itself, passed in with each action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub now: u64,
    /// Fresh random bits.
    pub entropy: u64,
}

/// All that a part can reach beyond its own fields while it handles an action.
pub struct Context {
    pub now: u64,
    random: Pcg32,
    pub effects: Vec<Effect>,
    /// Actions for other parts, which are applied before anything is derived or shown.
    pub follow_ups: Vec<Action>,
}

impl Context {
    pub fn new(Moment { now, entropy }: Moment) -> Context {
        Context { now, random: Pcg32::seed_from_u64(entropy), effects: Vec::new(), follow_ups: Vec::new() }
    }

    pub fn random(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub fn new_id(&mut self) -> GameId {
        GameId::from_bits(self.random())
    }

    pub fn new_about(&mut self) -> About {
        About::new(self.new_id(), self.now)
    }

    pub fn effect(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    pub fn then(&mut self, action: impl Into<Action>) {
        self.follow_ups.push(action.into());
    }

    pub fn tell(&mut self, notice: Notice) {
        self.then(NoticeAction::Show(notice));
    }

    pub fn refuse(&mut self, why: impl Into<Message>) {
        self.tell(Notice::error(why));
    }
}
