use super::celebration::Celebration;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    /// The players and the turn indicator.
    pub status: Html,
    /// The board or the cards.
    pub stage: Html,
    /// Whether a person has just won.
    pub is_celebrating: bool,
    /// The main buttons.
    pub actions: Html,
    /// The step buttons, and under them any tools that must stay in view.
    pub dock: Html,
    /// The panel: everything else. It is the only area that scrolls or changes its size.
    pub children: Html,
}

/// The areas of a screen. `styles/layout.css` arranges them for each shape of window.
#[component]
pub fn ScreenLayout(Props { class, status, stage, is_celebrating, actions, dock, children }: &Props) -> Html {
    html! {
        <main class={class.clone()}>
            <div class="top">{status.clone()}</div>
            <div class="stage">
                {stage.clone()}
                if *is_celebrating {
                    <Celebration />
                }
            </div>
            <div class="actions">{actions.clone()}</div>
            <div class="dock">{dock.clone()}</div>
            <div class="panel">{children.clone()}</div>
        </main>
    }
}
