mod draft;
mod playing;
mod practice;
mod walk;
