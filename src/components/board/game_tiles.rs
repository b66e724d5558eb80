use crate::components::drawing::cropped;
use crate::hooks::{use_dispatch, use_texts};
use xo::board::{Cell, Position, Rule, Rules, parse_cells};
use xo::formats::sketch::{Look, Sketch};
use xo::i18n::text as t;
use xo::state::{PRESETS, Preset, RulesAction};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
}

/// A picture tile for each well-known game.
#[component]
pub fn GameTiles(Props { rules }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    html! {
        <div class="tiles" role="group" aria-label={texts.say(t::CHOOSE_GAME)}>
            for preset in PRESETS {
                <button class="tile" aria-pressed={preset.matches(*rules).to_string()} onclick={dispatch.on(RulesAction::Preset(preset))}>
                    {picture(preset)}
                    <span>{texts.say(preset.name)}</span>
                </button>
            }
        </div>
    }
}

/// A corner of a game that shows what the preset is about.
fn picture(preset: Preset) -> Option<Html> {
    let (size, moves) = match (preset.k, preset.rule) {
        (3, _) => (3, "b2b1a1a2c3"),
        (4, _) => (4, "b2b3c2c3a2b4d2"),
        (_, Rule::Caro) => (7, "b4a4c4g4d4d5e4c3f4"),
        (_, Rule::Renju) => (5, "c3c4d4b2d3b3d2"),
        _ => (6, "c3c4d4d3b2e3e5b4a1"),
    };
    let mut position = Position::new(Rules::new(size, preset.k, preset.rule).ok()?);
    parse_cells(moves).ok()?.into_iter().try_for_each(|cell| position.play(cell)).ok()?;
    let sketch = Sketch::new(&position, Look::of(position.rules(), None));
    Some(cropped(&sketch, Cell::new(0, size - 1), (size, size), Html::default()))
}
