use super::game_row::GameRow;
use crate::components::controls::{Button, TextField};
use crate::hooks::{use_dispatch, use_texts};
use std::collections::HashSet;
use std::rc::Rc;
use xo::formats::save::{GameId, Save};
use xo::formats::sketch::Look;
use xo::i18n::text as t;
use xo::state::{Library, LibraryAction};
use yew::prelude::*;

/// How many games are listed at first, and added by each "Show more".
const PAGE: usize = 24;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub library: Library,
    pub look: Option<Look>,
}

/// The saved games, with a search and a way to delete many at once.
#[component]
pub fn GameList(Props { library, look }: &Props) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (query, listed) = (use_state(String::new), use_state(|| PAGE));
    // `None` unless games are being selected.
    let selection = use_state(|| None::<HashSet<GameId>>);
    let found =
        use_memo((library.clone(), (*query).clone()), |(library, query)| library.search(query, &texts));
    let onselect = use_callback(selection.clone(), |(id, is_selected): (GameId, bool), selection| {
        let mut ids = (**selection).clone().unwrap_or_default();
        if is_selected {
            ids.insert(id)
        } else {
            ids.remove(&id)
        };
        selection.set(Some(ids));
    });
    if library.saves().is_empty() {
        return html! { <p class="nothing">{texts.say(t::NO_GAMES)}</p> };
    }

    let ids_where = |is_wanted: &dyn Fn(&Save) -> bool| -> HashSet<GameId> {
        found.iter().filter(|save| is_wanted(save)).map(|save| save.about.id.clone()).collect()
    };
    let select = |label, ids: Option<HashSet<GameId>>| {
        let selection = selection.clone();
        html! { <Button class="small" label={texts.say(label)} onclick={move |_| selection.set(ids.clone())} /> }
    };
    let tools = match &*selection {
        None => select(t::SELECT, Some(HashSet::new())),
        Some(selected) => {
            // A game that the search hides is not deleted, even if it was selected before.
            let doomed = ids_where(&|save| selected.contains(&save.about.id));
            let (count, selection) = (doomed.len(), selection.clone());
            let ondelete = dispatch.maybe(move |_| {
                selection.set(None);
                Some(LibraryAction::Delete(doomed.clone()).into())
            });
            let imported = ids_where(&|save| save.about.imported.is_some());
            html! {
                <>
                    {select(t::SELECT_DONE, None)}
                    <div class="chips">
                        {select(t::SELECT_ALL, Some(ids_where(&|_| true)))}
                        if !imported.is_empty() {
                            {select(t::SELECT_IMPORTED, Some(imported))}
                        }
                        <Button class="small danger" label={texts.say(t::DeleteSelected { count })} enabled={count > 0} onclick={ondelete} />
                    </div>
                </>
            }
        }
    };
    let ontype = {
        let query = query.clone();
        move |text| query.set(text)
    };
    let unlisted = found.len().saturating_sub(*listed);
    html! {
        <>
            <div class="list-tools">
                <TextField label={texts.say(t::SEARCH)} placeholder={texts.say(t::SEARCH)} value={(*query).clone()} {ontype} />
                {tools}
            </div>
            if found.is_empty() {
                <p class="nothing">{texts.say(t::NO_MATCHES)}</p>
            } else {
                <div>
                    for run in found[..found.len().min(*listed)].chunk_by(|a, b| a.about.run() == b.about.run()) {
                        // A run's oldest game names it, so that its rows last while newer ones are deleted.
                        <div key={run[run.len() - 1].about.id.to_string()} class={(run.len() > 1).then_some("run")}>
                            if run.len() > 1 {
                                <h3>{texts.say(t::REMATCHES)}</h3>
                            }
                            <ul class="entries">
                                for save in run {
                                    <GameRow
                                        key={save.about.id.to_string()}
                                        save={Rc::clone(save)}
                                        look={*look}
                                        is_selected={selection.as_ref().map(|ids| ids.contains(&save.about.id))}
                                        onselect={&onselect}
                                    />
                                }
                            </ul>
                        </div>
                    }
                </div>
            }
            if unlisted > 0 {
                <Button label={texts.say(t::More { number: unlisted })} onclick={move |_| listed.set(*listed + PAGE)} />
            }
        </>
    }
}
