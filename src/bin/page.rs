fn main() {
    ninefold::ui::mount();
}
