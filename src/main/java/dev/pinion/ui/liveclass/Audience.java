package dev.pinion.ui.liveclass;

/**
 * Who is looking at a panel.
 *
 * @param names whether students may be named
 * @param rightAnswers whether it may show which answers are right
 * @param wholeClass true on the projector, which shows only the written answers that a teacher has chosen
 */
record Audience(boolean names, boolean rightAnswers, boolean wholeClass) {

    static final Audience TEACHER = new Audience(true, true, false);
}
