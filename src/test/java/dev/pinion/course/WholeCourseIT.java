package dev.pinion.course;

import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WholeCourseIT {
    @AutoClose
    static final Server SERVER = Server.start();

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @ParameterizedTest
    @ValueSource(strings = {"splines", "rails", "portals", "welds", "gears", "pinball"})
    void studentFinishes(String lesson) {
        WholeCourse.finish(lesson, SERVER, browsers.desktop());
    }
}
