package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.run.Lab;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A student who sets what a goal's hints say, as nearly as the controls allow, earns it on every variant. */
class HintsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            splines | hill      | free        | B: [3.7, 2.2]
            splines | hitbox    | hollow      | shape: curve
            splines | hitbox    | unseen      | shape: curve; drawn: false
            splines | span      | hump        | P0: [0.6, 0.5]; P3: [7.4, 0.5]; drawn: true
            splines | span      | wave        | P0: [0.6, 2.7]; P3: [7.4, 0.5]
            splines | samples   | thrifty     | count: 15
            splines | knots     | untied      | gap: 0.3; knots: centripetal
            rails   | ramp      | topple      | P2: [3, 1.1]
            rails   | corners   | glide       | count: 100
            rails   | materials | lively      | ofBall: sqrt(height / 4)
            rails   | tunnel    | leak        | speed: 12
            rails   | tunnel    | sweep       | speed: 12; swept: true
            rails   | tunnel    | shorten     | speed: 12; steps: 4
            rails   | surprises | aligned     | place: [4, 1.175 + (3.2 - 1.175) / 3]
            rails   | lane      | round       | P1: [7.6, 3.4]; P2: [6.2, 4.2]; P3: [4.4, 3.22 + 0.315 * level]; count: 80
            portals | play      | hit         | facing: 35
            portals | sensor    | sideways    | aside: 0.1
            portals | sensor    | backwards   | behind: true
            portals | break     | loop        | size: 0.3
            portals | break     | skip        | pace: 60
            portals | patch     | clear       | clearance: size + 0.15
            portals | patch     | cool        | rest: 0.2
            portals | patch     | ignore      | facing: true
            portals | fling     | landed      | facing: 60; drop: round(20 * reach / 1.73) / 20
            welds   | stick     | stuck       | aim: 12
            welds   | stick     | steady      | aim: 22
            welds   | rigid     | stiff       | gap: 0.4; passes: 8
            welds   | rigid     | stiff       | gap: 0.4; passes: 32
            welds   | rigid     | heavy       | how: joint; passes: 8; kilos: 15
            welds   | compound  | fade        | rate: 3
            welds   | break     | strain      | rate: round(10 * sqrt(limit / kilos / 1.2)) / 10 - 0.1
            welds   | break     | strain      | rate: round(10 * sqrt(limit / kilos / 1.2)) / 10 - 0.2
            welds   | break     | snapped     | rate: 6
            welds   | crane     | landed      | release: 40; pull: round(29 + 11.3 * reach)
            gears   | teeth     | turns       | drive: 4
            gears   | planetary | geared-down | size: 1.8 / (ratio - 1)
            gears   | overwrite | free-energy | weight: 2
            gears   | overwrite | budget      | weight: 1.5
            gears   | patches   | backwards   | patch: feedback; brake: true
            gears   | patches   | cured       | how: joint; brake: true
            gears   | hoist     | lifted      | teethB: 36; teethD: 4 * ratio; teethP: round(1.6 * ratio)
            pinball | portal    | aimed       | aim: round(atan2(1.4, across - 3.6) / 1deg) - 6
            """)
    void followingTheHintsMeetsTheGoal(String lesson, String step, String goal, String settings) {
        assertThat(Course.variants(lesson, step, settings.split("; "))).allMatch(lab -> meets(lab, goal));
    }

    private static boolean meets(Lab lab, String goal) {
        while (!lab.simulation().ended()) {
            if (lab.tick().simulation().goals().stream()
                    .anyMatch(state -> state.id().equals(goal) && state.met())) {
                return true;
            }
        }
        return false;
    }
}
