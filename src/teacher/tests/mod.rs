mod courses;
mod set_ups;
