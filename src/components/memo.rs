//! Skips the parts of the page that have not changed.

use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;
use yew::virtual_dom::VComp;

/// A part whose markup follows from its value alone.
pub trait Part: PartialEq + 'static {
    fn view(&self) -> Html;
}

/// Shows a part, unless the one last shown under this key was equal to it.
pub fn memo(key: &str, part: impl Part) -> Html {
    VComp::new::<Memo>(Rc::new(Props(Box::new(part))), Some(key.into())).into()
}

/// Hides a part's type, so that one component serves them all.
trait AnyPart: Any {
    fn equals(&self, other: &dyn Any) -> bool;
    fn show(&self) -> Html;
}

impl<P: Part> AnyPart for P {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn show(&self) -> Html {
        self.view()
    }
}

struct Props(Box<dyn AnyPart>);

impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Properties for Props {
    type Builder = ();

    fn builder() {}
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Memo>) -> Memo {
        Memo
    }

    fn view(&self, context: &Context<Memo>) -> Html {
        context.props().0.show()
    }
}
