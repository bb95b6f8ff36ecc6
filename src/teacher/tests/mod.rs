mod courses;
mod quick_advice;
mod set_ups;
