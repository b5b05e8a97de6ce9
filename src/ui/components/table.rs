use leptos::prelude::*;

/// A table of figures, made of `<TableRow>`s.
#[component]
pub fn Table(columns: Vec<Signal<String>>, children: Children) -> impl IntoView {
    view! {
        <table class="tally">
            <thead>
                <tr>
                    {columns.into_iter().map(|column| view! { <th scope="col">{column}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>{children()}</tbody>
        </table>
    }
}

#[component]
pub fn TableRow(#[prop(into)] heading: Signal<String>, cells: Vec<Signal<String>>) -> impl IntoView {
    view! {
        <tr>
            <th scope="row">{heading}</th>
            {cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
        </tr>
    }
}
