use super::actions::BoardActions;
use super::analysis_panel::AnalysisPanel;
use super::assumptions::Assumptions;
use super::board::Board;
use super::board_tools::BoardTools;
use super::game_tiles::GameTiles;
use super::hint_panel::HintPanel;
use super::looks::Overlays;
use super::moves::Moves;
use super::next_step::NextStepCard;
use super::opponent_picker::OpponentPicker;
use super::review_panel::ReviewPanel;
use super::rules_fields::RulesFields;
use super::settings::BoardSettings;
use super::status::BoardStatus;
use super::variations::Variations;
use crate::components::controls::{Button, Icon};
use crate::components::dialogs::Settings;
use crate::components::screen_layout::ScreenLayout;
use crate::components::transport::Transport;
use crate::hooks::{use_dispatch, use_shortcuts, use_texts, use_viewport};
use std::rc::Rc;
use xo::formats::preferences::Preferences;
use xo::formats::save::Terms;
use xo::formats::sketch::Look;
use xo::i18n::{Language, text as t};
use xo::input::Shortcut;
use xo::state::{Analysis, Dialog, Findings, NextStep, RulesForm, Session, SessionAction, WorkerStatus};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub session: Session,
    pub rules_form: RulesForm,
    pub analysis: Analysis,
    pub review: Option<Rc<Findings>>,
    /// What was assumed of the game's record.
    pub assumed: Terms,
    pub is_computer_thinking: bool,
    pub engine: WorkerStatus,
    pub preferences: Preferences,
    pub language: Language,
    pub dialog: Option<Dialog>,
    pub is_celebrating: bool,
    pub notices: Html,
}

/// K in a row. It hands each component the part of the state that it shows.
#[component]
pub fn BoardScreen(props: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let Props { session, analysis, review, preferences, .. } = props;
    let &Props { engine, is_computer_thinking, assumed, dialog, language, is_celebrating, .. } = props;
    let (game, cursor, id) = (session.game(), session.cursor(), &session.about().id);
    let viewport =
        use_viewport(id, game.rules().size(), analysis.hint().map(|hint| hint.cell).or(cursor.last_cell()));

    let oncamera = {
        let (viewport, subject) = (viewport.clone(), session.aim().or(cursor.last_cell()));
        Callback::from(move |camera| viewport.move_camera(camera, subject))
    };
    use_shortcuts(dialog.is_none(), {
        let (oncamera, dispatch) = (oncamera.clone(), dispatch.clone());
        Callback::from(move |shortcut| {
            match shortcut {
                Shortcut::Undo => dispatch.send(SessionAction::Undo),
                Shortcut::Redo => dispatch.send(SessionAction::Redo),
                Shortcut::Timeline(action) => dispatch.send(SessionAction::Timeline(action)),
                Shortcut::Camera(camera) => oncamera.emit(camera),
                Shortcut::NextNumber => return false,
            }
            true
        })
    });

    let overlays = Overlays {
        aim: session.aim(),
        hint: analysis.hint().cloned(),
        analysis: analysis.found().cloned(),
        better: review.as_ref().and_then(|review| Some(review.mistake_shown(cursor)?.better)),
        move_numbers: preferences.move_numbers,
        threats: preferences.threats,
    };
    let (look, computer) = (Look::of(game.rules(), preferences.look), game.seats().computer());
    let computers_mark = computer.map(|(mark, _)| mark);
    let is_hint_coming = analysis.is_hint_coming() && engine != WorkerStatus::Failed;
    let next_step =
        NextStep::after(game, &preferences.ladder).filter(|_| session.shows_present() && review.is_none());
    let rules_fields = html! { <RulesFields rules={game.rules()} form={props.rules_form.clone()} /> };
    let has_settings_open = dialog == Some(Dialog::Settings);

    let status = html! { <BoardStatus session={session.clone()} {look} {is_computer_thinking} {engine} has_next_step={next_step.is_some()} /> };
    let stage = html! { <Board game={id.clone()} cursor={Rc::clone(cursor)} {look} {overlays} viewport={viewport.clone()} /> };
    let actions = html! {
        <BoardActions
            can_undo={session.can_undo()}
            can_review={!cursor.line().is_empty()}
            can_hint={session.ending_shown().is_none()}
            shows_threats={preferences.threats}
            is_analysing={analysis.is_on()}
        />
    };
    let dock = html! {
        <>
            <Transport playhead={session.playhead()} onaction={dispatch.with(SessionAction::Timeline)}>
                if session.can_redo() {
                    <Button class="bare" label={texts.say(t::REDO)} icon={Icon::Redo} onclick={dispatch.on(SessionAction::Redo)} />
                }
            </Transport>
            <BoardTools
                needs_zoom={viewport.needs_zoom()}
                is_zoomed={viewport.is_zoomed()}
                has_moves={cursor.ply() > 0}
                aim={session.aim().map(|cell| (cursor.position().to_move(), cell))}
                {oncamera}
            >
                if session.is_demonstrating() {
                    <div class="variations">
                        <Button class="small" label={texts.say(t::KEEP_VARIATION)} onclick={dispatch.on(SessionAction::KeepDemonstration)} />
                    </div>
                } else if let Some(fork) = session.nearest_fork() {
                    <Variations {fork} shows_played_line={session.shows_played_line()} />
                }
            </BoardTools>
        </>
    };
    html! {
        <ScreenLayout class={classes!(review.as_ref().map(|_| "reviewing"), viewport.can_zoom().then_some("zooms"))} {status} {stage} {is_celebrating} {actions} {dock}>
            if let Some(step) = next_step {
                <NextStepCard {step} />
            }
            {props.notices.clone()}
            if assumed != Terms::default() {
                <Assumptions {assumed} />
            }
            <HintPanel
                hint={analysis.hint().cloned()}
                is_coming={is_hint_coming}
                mark={cursor.position().to_move()}
                is_for_computer={computers_mark == Some(cursor.position().to_move())}
            />
            if let (WorkerStatus::Loading(bytes), false) = (engine, is_computer_thinking) {
                <p class="quiet">{texts.say(t::EngineLoading { kilobytes: bytes / 1000 })}</p>
            }
            if let Some(findings) = review {
                <ReviewPanel
                    findings={Rc::clone(findings)}
                    cursor={Rc::clone(cursor)}
                    {computers_mark}
                    has_failed={engine == WorkerStatus::Failed}
                />
            }
            if analysis.is_on() {
                <AnalysisPanel
                    found={analysis.found().cloned()}
                    mark={cursor.position().to_move()}
                    is_over={cursor.ending().is_some()}
                />
            }
            <Moves session={session.clone()} review={review.clone()} />
            <div class="front-door">
                <GameTiles rules={game.rules()} />
                if game.ending().is_some() || game.played().ply() <= usize::from(computers_mark == Some(cursor.mover(0))) {
                    <OpponentPicker chosen={computer.map(|(_, level)| level)} ladder={preferences.ladder} />
                }
                // The settings have these fields too, and a page should not have them twice.
                if !has_settings_open {
                    {rules_fields.clone()}
                }
            </div>
            if has_settings_open {
                <Settings {language} theme={preferences.theme} has_sound={preferences.sound}>
                    {rules_fields}
                    <BoardSettings first={game.rules().first()} {computer} has_score={session.score().have_score()} preferences={*preferences} />
                </Settings>
            }
        </ScreenLayout>
    }
}
