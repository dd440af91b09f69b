//! The application under the front ends, one file a topic.

mod session;
