use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// What a [`Select`] offers. It hides the values' type, so that one component serves every type.
#[derive(PartialEq)]
pub struct Choices {
    /// The `value` and label of each option.
    options: Vec<(String, String)>,
    chosen: Option<usize>,
    onchoose: Callback<usize>,
}

impl Choices {
    /// Each option is a value, its name in the markup, and its label.
    pub fn new<T: Copy + PartialEq + 'static>(
        options: impl IntoIterator<Item = (T, String, String)>,
        chosen: T,
        onchoose: Callback<T>,
    ) -> Choices {
        let (values, options): (Vec<T>, _) =
            options.into_iter().map(|(value, name, label)| (value, (name, label))).unzip();
        let chosen = values.iter().position(|&value| value == chosen);
        Choices { options, chosen, onchoose: onchoose.reform(move |index: usize| values[index]) }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub label: AttrValue,
    pub choices: Choices,
}

/// A drop-down list with its label.
#[component]
pub fn Select(Props { id, label, choices }: &Props) -> Html {
    let (select, render_again) = (use_node_ref(), use_force_update());
    // Once the player has used a list, its options' `selected` attributes no longer move it.
    use_effect({
        let (select, chosen) = (select.clone(), choices.chosen.map_or(-1, |index| index as i32));
        move || select.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_selected_index(chosen))
    });
    let onchange = choices.onchoose.reform(move |event: Event| {
        // If the choice is refused, this puts the list back.
        render_again.force_update();
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <div class="field">
            <label for={id}>{label}</label>
            <select ref={select} {id} {onchange}>
                for (name, label) in &choices.options {
                    <option value={name.clone()}>{label}</option>
                }
            </select>
        </div>
    }
}
