mod assists;
mod draft;
mod experts;
mod gestures;
mod page;
mod playing;
mod practice;
mod walk;
