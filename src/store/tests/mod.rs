mod failing_disk;
mod random_sequences;
mod real_folder;
