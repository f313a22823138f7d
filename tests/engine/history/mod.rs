mod copies;
mod daily;
mod figures;
mod support;
