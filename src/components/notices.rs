//! Messages to the player, and what can be done about them.

use super::settings::rule_options;
use super::tag::{group, line, list, tag};
use super::{Ui, close};
use xo::formats::errand::Terms;
use xo::i18n::{Message, text as t};
use xo::state::{Action, Command, Field, State};
use yew::prelude::*;

/// The live region is there even when empty, so that screen readers hear what enters it.
pub fn notices(ui: Ui, shown: bool) -> Html {
    tag("div", "notices").set("aria-live", "polite").holding(if shown { all(ui) } else { Vec::new() })
}

fn all(ui: Ui) -> Vec<Html> {
    let State { notice, coach, reading, saving, update_ready, .. } = ui.state;
    let latest = notice.as_ref().map(|notice| {
        let offer =
            notice.offer.as_ref().map(|offer| ui.button("small", offer.label(), Action::AcceptOffer).show());
        let buttons = vec![offer.unwrap_or_default(), close(ui, Action::Dismiss).show()];
        note(ui, notice.is_error, &notice.messages, buttons)
    });
    let engine = coach.failed.then(|| {
        note(
            ui,
            true,
            &[t::ENGINE_FAILED.into()],
            vec![ui.button("small", t::RETRY, Action::ComputerMove).show()],
        )
    });
    let storage = (!saving).then(|| {
        note(
            ui,
            true,
            &[t::NOT_SAVING.into()],
            vec![ui.command("small", t::EXPORT_ALL, Command::Backup).show()],
        )
    });
    // A reload would lose what could not be saved.
    let update = (*update_ready && *saving).then(|| {
        let buttons = vec![
            ui.command("small", t::UPDATE, Command::Update).show(),
            close(ui, Action::PostponeUpdate).show(),
        ];
        note(ui, false, &[t::UPDATE_READY.into()], buttons)
    });
    let assumed =
        reading.as_ref().map(|reading| reading.assumed).filter(|&assumed| assumed != Terms::default());
    let assumed = assumed.map(|assumed| assumptions(ui, assumed));
    [latest, assumed, engine, storage, update].map(Option::unwrap_or_default).into()
}

fn note(ui: Ui, is_error: bool, messages: &[Message], buttons: Vec<Html>) -> Html {
    let lines: Vec<Html> = messages.iter().map(|message| line("", ui.say(message))).collect();
    let words = tag("div", "").set_if(is_error, "role", "alert").holding(lines);
    group(if is_error { "note error" } else { "note" }, [words, list(buttons)])
}

fn assumptions(ui: Ui, Terms { size, k, rule }: Terms) -> Html {
    let fields = [
        size.map(|size| ui.number("assumed-size", t::ASSUMED_SIZE, Field::AssumedSize, size)),
        k.map(|k| ui.number("assumed-k", t::ASSUMED_K, Field::AssumedK, k)),
        rule.map(|rule| {
            ui.select(
                "assumed-rule",
                &t::ASSUMED_RULE.into(),
                Field::AssumedRule,
                rule.name(),
                &rule_options(),
            )
        }),
    ];
    let body = vec![line("", ui.text(t::ASSUMED)), group("fields", fields.map(Option::unwrap_or_default))];
    group("note", [group("", body), close(ui, Action::AcceptReading).show()])
}
