//! The link, QR code and files of the game on the page.

use super::context::Context;
use super::{BrowserEffect, RecordsWork, Settings, Summary};
use crate::formats::records::{Format, Shareable};
use crate::formats::save::Save;
use crate::i18n::text as t;
use std::rc::Rc;

/// A way to send the game on.
#[derive(Clone, Copy, Debug)]
pub enum ShareAction {
    /// Put the link on the clipboard.
    CopyLink,
    /// Hand the link to the system's share sheet.
    SendLink,
    /// Save the game as a record.
    Download(Format),
    /// Save the game as a picture.
    DownloadPicture,
}

/// The game as it would be shared, while "Share" is open.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    save: Rc<Save>,
    link: Rc<str>,
    prepared: Option<Rc<Shareable>>,
}

impl Share {
    /// Keeps what was prepared only if the game is still the same.
    pub(super) fn of(save: Save, link: String, before: Option<Share>) -> Share {
        let prepared = before.filter(|before| *before.save == save).and_then(|before| before.prepared);
        Share { save: save.into(), link: link.into(), prepared }
    }

    /// The game's link.
    pub fn link(&self) -> &Rc<str> {
        &self.link
    }

    /// The QR code and the records, once the worker has made them.
    pub fn prepared(&self) -> Option<&Shareable> {
        self.prepared.as_deref()
    }

    pub(super) fn work(&self) -> Option<RecordsWork> {
        self.prepared
            .is_none()
            .then(|| RecordsWork::Share { save: self.save.to_json(), link: self.link.to_string() })
    }

    pub(super) fn receive(&mut self, prepared: Shareable) {
        self.prepared = Some(prepared.into());
    }

    pub(super) fn reduce(&self, action: ShareAction, settings: &Settings, cx: &mut Context) {
        let preferences = settings.preferences();
        let effect = match action {
            ShareAction::CopyLink => Some(BrowserEffect::CopyLink(self.link.to_string())),
            ShareAction::SendLink => Some(BrowserEffect::SendLink(self.link.to_string())),
            ShareAction::Download(format) => {
                let export =
                    self.prepared().and_then(|all| all.exports.iter().find(|export| export.format == format));
                let name = self.file_name(format.extension());
                export
                    .and_then(|export| export.text.clone())
                    .map(|text| BrowserEffect::Download { name, text })
            }
            ShareAction::DownloadPicture => {
                Summary::of(&self.save, preferences.look, preferences.move_numbers).ok().map(
                    |Summary { sketch, result }| {
                        let caption = settings
                            .texts()
                            .say(t::Both { first: Summary::title(&self.save.game), second: result });
                        BrowserEffect::DownloadPicture { name: self.file_name("png"), sketch, caption }
                    },
                )
            }
        };
        cx.effects.extend(effect.map(Into::into));
    }

    /// The browser replaces what a file system would refuse.
    fn file_name(&self, extension: &str) -> String {
        let about = &self.save.about;
        if about.name.is_empty() {
            format!("xo-{}.{extension}", about.id)
        } else {
            format!("{}.{extension}", about.name)
        }
    }
}
