mod failing_disk;
mod killed;
mod random_records;
mod random_sequences;
mod real_folder;
