use super::actions::BoardActions;
use super::analysis_panel::AnalysisPanel;
use super::assumptions::Assumptions;
use super::board::Board;
use super::hint_panel::HintPanel;
use super::looks::Overlays;
use super::moves::Moves;
use super::review_panel::ReviewPanel;
use super::settings::BoardSettings;
use super::status::BoardStatus;
use super::zoom_tools::ZoomTools;
use crate::components::screen_layout::ScreenLayout;
use crate::components::settings::Settings;
use crate::hooks::{use_dispatch, use_shortcuts, use_texts, use_viewport};
use std::rc::Rc;
use xo::formats::preferences::Preferences;
use xo::formats::save::Terms;
use xo::i18n::{Language, text as t};
use xo::input::Shortcut;
use xo::state::{Analysis, Dialog, Findings, RulesForm, Session, SessionAction, WorkerStatus};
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
    pub notices: Html,
}

/// K in a row. It hands each component the part of the state that it shows.
#[component]
pub fn BoardScreen(props: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let Props { session, analysis, review, preferences, .. } = props;
    let &Props { engine, is_computer_thinking, assumed, dialog, language, .. } = props;
    let (game, cursor, id) = (session.game(), session.cursor(), &session.about().id);
    let viewport =
        use_viewport(id, game.rules().size(), analysis.hint().map(|hint| hint.cell).or(cursor.last_cell()));

    let oncamera = {
        let (viewport, subject) = (viewport.clone(), session.aim().or(cursor.last_cell()));
        Callback::from(move |camera| viewport.move_camera(camera, subject))
    };
    use_shortcuts(dialog.is_none(), {
        let oncamera = oncamera.clone();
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
    let computers_mark = game.seats().computer().map(|(mark, _)| mark);
    let is_hint_coming = analysis.is_hint_coming() && engine != WorkerStatus::Failed;
    html! {
        <ScreenLayout
            class={classes!(review.as_ref().map(|_| "reviewing"))}
            status={html! { <BoardStatus session={session.clone()} {is_computer_thinking} {engine} /> }}
            stage={html! { <Board game={id.clone()} cursor={Rc::clone(cursor)} {overlays} viewport={viewport.clone()} /> }}
            actions={html! { <BoardActions can_undo={session.can_undo()} /> }}
        >
            <ZoomTools
                can_zoom={viewport.can_zoom()}
                is_zoomed={viewport.is_zoomed()}
                cell_pixels={viewport.sight.cell_pixels}
                has_moves={cursor.ply() > 0}
                aim={session.aim().map(|cell| (cursor.position().to_move(), cell))}
                {oncamera}
            />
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
            if preferences.threats {
                <p class="quiet">{texts.say(t::THREATS_KEY)}</p>
            }
            <Moves session={session.clone()} review={review.clone()} />
            <Settings is_open={dialog == Some(Dialog::Settings)} {language} theme={preferences.theme}>
                <BoardSettings
                    rules={game.rules()}
                    form={props.rules_form.clone()}
                    computer={game.seats().computer()}
                    has_score={session.score().have_score()}
                    preferences={*preferences}
                    is_analysing={analysis.is_on()}
                />
            </Settings>
        </ScreenLayout>
    }
}
