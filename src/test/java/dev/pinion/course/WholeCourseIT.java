package dev.pinion.course;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WholeCourseIT {
    @AutoClose
    static final Server SERVER = Server.start("--lessons", "lessons");

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @ParameterizedTest
    @ValueSource(strings = {"splines", "rails", "portals", "welds", "gears", "pinball"})
    void studentFinishes(String lesson) {
        WholeCourse.finish(lesson, SERVER, browsers.desktop());
    }

    @Test
    void pinballIsPlayedWithTwoThumbs() {
        Page page = browsers.phone();
        LessonDriver lesson = LessonDriver.open(page, SERVER, "pinball", "launch");
        StageDriver stage = lesson.stage();
        stage.touch(stage.control("pull")).awaitTick(70).lift().awaitGoal("round");

        stage = lesson.continueTo("flippers").stage();
        stage.element().evaluate("stage => stage.scrollIntoView({ behavior: 'instant' })");
        stage.touch(stage.control("left"), stage.control("right")).awaitStatus("playing");
        Locator held = stage.element().locator(".stage-hold[aria-pressed=true]");
        assertThat(held).hasCount(2);
        assertThat(stage.element().locator("pinion-canvas")).isInViewport(new IsInViewportOptions().setRatio(0.99));
        stage.lift();
        assertThat(held).hasCount(0);
    }
}
