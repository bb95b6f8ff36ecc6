mod courses;
mod glances;
mod set_ups;
