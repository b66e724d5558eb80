/// What pure code cannot find out for itself, passed in with each action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub now: u64,
    /// Fresh random bits.
    pub entropy: u64,
}

/// What every saved game has, whichever kind it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// Names the game in storage and in links.
    pub id: String,
    /// The player's name for it, or nothing.
    pub name: String,
    /// When it began, in milliseconds since 1970.
    pub created: u64,
    /// When it last changed.
    pub updated: u64,
    /// Counts the changes, so that a tab can tell when another got there first.
    pub revision: u32,
}

impl About {
    /// The longest name, in characters.
    pub const MAX_NAME: usize = 200;

    /// A name as it is kept.
    pub fn tidy_name(name: &str) -> String {
        name.trim().chars().take(About::MAX_NAME).collect()
    }

    /// A new, unnamed game.
    pub fn new(moment: Moment) -> About {
        About {
            id: About::id_from(moment.entropy),
            created: moment.now,
            updated: moment.now,
            ..About::default()
        }
    }

    /// The id that these random bits stand for.
    pub fn id_from(bits: u64) -> String {
        format!("{:012x}", bits >> 16)
    }

    /// Whether text from outside is fit to be an id.
    pub fn is_id(text: &str) -> bool {
        (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }

    /// Records a change.
    pub fn touch(&mut self, moment: Moment) {
        self.updated = moment.now;
        self.revision = self.revision.saturating_add(1);
    }
}
