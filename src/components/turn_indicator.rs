use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Bingo's ball.
    #[prop_or_default]
    pub sign: Html,
    pub headline: AttrValue,
    pub detail: AttrValue,
    /// What a screen reader hears first, and others see on the board and the players' cards.
    #[prop_or_default]
    pub spoken: AttrValue,
    /// A button for what to do next.
    #[prop_or_default]
    pub children: Html,
}

/// Says how the game stands. The spaces keep its sentences apart for a screen reader.
#[component]
pub fn TurnIndicator(Props { sign, headline, detail, spoken, children }: &Props) -> Html {
    html! {
        <div class="turn">
            <div role="status">
                <p class="unseen">{spoken}{" "}</p>
                {sign.clone()}
                <p class="headline">{headline}{" "}</p>
                <p class="detail">{detail}</p>
            </div>
            {children.clone()}
        </div>
    }
}
