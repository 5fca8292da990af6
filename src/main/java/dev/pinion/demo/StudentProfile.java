package dev.pinion.demo;

import java.util.List;

/**
 * How a made-up student works.
 *
 * @param skill the chance that a try is right
 * @param reach the share of the assigned steps that they come to
 * @param stuck whether they are failing at the last of those right now
 */
record StudentProfile(double skill, double reach, boolean stuck) {
    private static final List<StudentProfile> SEATING = List.of(
            new StudentProfile(0.65, 0.45, false),
            new StudentProfile(0.4, 0.3, true),
            new StudentProfile(0.85, 1, false),
            new StudentProfile(0.55, 0.6, false),
            new StudentProfile(0.35, 0.15, true),
            new StudentProfile(0.7, 0.75, false),
            new StudentProfile(0.5, 0, false),
            new StudentProfile(0.6, 0.5, true),
            new StudentProfile(0.45, 0.4, false));

    static StudentProfile inSeat(int seat) {
        return SEATING.get(seat % SEATING.size());
    }
}
