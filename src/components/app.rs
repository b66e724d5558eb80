use super::bingo::BingoScreen;
use super::board::BoardScreen;
use super::dialogs::{GamesDialog, HelpDialog, ShareDialog};
use super::header::Header;
use super::notices::Notices;
use crate::hooks::{
    Dispatch, use_app, use_document, use_double_tap_guard, use_dropped_files, use_focus_rescue,
    use_leave_warning,
};
use std::rc::Rc;
use xo::i18n::Texts;
use xo::state::{Dialog, Environment, Screen, WorkerStatus};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub environment: Environment,
}

/// The whole page. `index.html` holds its frame, to be seen until this replaces it.
#[component]
pub fn App(AppProps { environment }: &AppProps) -> Html {
    let (model, dispatch) = use_app(environment);
    let (state, settings) = (&model.state, model.state.settings());
    use_document(settings.texts(), settings.preferences().theme);
    use_leave_warning(!state.is_saving() || state.import().is_busy());
    use_dropped_files(&dispatch);
    use_double_tap_guard();
    use_focus_rescue();

    // They are shown in the dialog while one covers the screen.
    let notices = |is_shown: bool| {
        html! {
            <Notices
                {is_shown}
                notices={state.notices().clone()}
                is_saving={state.is_saving()}
                has_engine_failed={state.engine_status() == WorkerStatus::Failed}
                records={state.records_status()}
                importing={state.import().is_busy().then(|| state.import().percent())}
            />
        }
    };
    let is_covered = state.dialog().is_some_and(|dialog| dialog != Dialog::Settings);

    let screen = match state.screen() {
        Screen::Board => html! {
            <BoardScreen
                session={state.session().clone()}
                rules_form={state.rules_form().clone()}
                analysis={state.analysis().clone()}
                review={state.review().cloned()}
                assumed={state.import().assumptions(state.session().about())}
                is_computer_thinking={state.is_computer_thinking()}
                engine={state.engine_status()}
                preferences={settings.preferences()}
                language={settings.language_in_use()}
                dialog={state.dialog()}
                is_celebrating={state.is_celebrating()}
                notices={notices(!is_covered)}
            />
        },
        Screen::Bingo => html! {
            <BingoScreen
                session={state.bingo().clone()}
                preferences={settings.preferences()}
                language={settings.language_in_use()}
                dialog={state.dialog()}
                is_celebrating={state.is_celebrating()}
                notices={notices(!is_covered)}
            />
        },
    };
    let dialog = match (state.dialog(), state.share()) {
        (Some(Dialog::Games), _) => {
            html! { <GamesDialog library={state.library().clone()} look={settings.preferences().look} notices={notices(true)} /> }
        }
        (Some(Dialog::Share), Some(share)) => html! {
            <ShareDialog share={share.clone()} screen={state.screen()} notices={notices(true)} />
        },
        (Some(Dialog::Help), _) => html! { <HelpDialog screen={state.screen()} notices={notices(true)} /> },
        // Each screen has its own settings.
        _ => Html::default(),
    };

    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <ContextProvider<Rc<Texts>> context={Rc::clone(settings.texts())}>
                <Header screen={state.screen()} />
                {screen}
                {dialog}
            </ContextProvider<Rc<Texts>>>
        </ContextProvider<Dispatch>>
    }
}
