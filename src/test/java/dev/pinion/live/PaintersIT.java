package dev.pinion.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reads the canvas's pixels at the places where the scenes of {@code every-part.md} put their parts. */
class PaintersIT {
    /** The canvas is clear but for a grid that is at most half opaque. */
    private static final Predicate<Color> PAINTED = color -> color.getAlpha() > 200;

    @RegisterExtension
    final Browsers browsers = Browsers.withEveryFrame();

    private record Place(String part, double x, double y) {}

    @Test
    void everyTypeOfPartIsDrawnWhereItIs() {
        Page page = browsers.desktop();
        Shot bodies = assertDrawn(
                open(page, "bodies"),
                new Place("circle", 1, 4),
                new Place("box", 2.5, 4),
                new Place("polygon", 3.8, 3.6),
                new Place("player", 6, 4),
                new Place("zone", 6.7, 4.5),
                new Place("arrow", 1.5, 2.3),
                new Place("line", 3.25, 2.15),
                new Place("dot", 5, 2.3));
        assertThat(bodies.count(PAINTED, 6.3, 1.7, 7.7, 2.9))
                .as("an arrow with no value")
                .isZero();
        assertDrawn(
                open(page, "curves"),
                new Place("spline", 1.85, 4.06),
                new Place("rail", 4, 1.95),
                new Place("bare rail", 1.9, 0.475),
                new Place("curve", 4.5, 0.4),
                new Place("guide", 7.1, 0.4));
        assertDrawn(
                open(page, "gears"),
                new Place("gear", 6.6, 3.6),
                new Place("rack", 2.5, 0.5),
                new Place("belt", 5.5, 4.36));
        Shot links = assertDrawn(open(page, "links"), new Place("rod", 1.3, 3.9), new Place("spring", 3, 4));
        Predicate<Color> ink = PAINTED.and(color -> color.getRed() + color.getGreen() + color.getBlue() < 130);
        for (Place mark : List.of(
                new Place("pin", 4.5, 4),
                new Place("motor", 6.8, 4),
                new Place("joint", 1.025, 1.5),
                new Place("upper of two pins", 2.925, 1.7),
                new Place("lower of two pins", 2.925, 1.3),
                new Place("one pin", 4.825, 1.5),
                new Place("compound", 6.725, 1.5))) {
            assertThat(links.near(ink, mark.x(), mark.y())).as(mark.part()).isPositive();
        }
    }

    @Test
    void eachOverlayChangesThePictureWhileItIsOn() {
        Page page = browsers.desktop();
        Map<String, List<String>> menus = Map.of(
                "curves", List.of("samples", "control-polygon", "normals", "pieces", "band", "anchors"),
                "bodies", List.of("pieces", "contacts", "velocity", "trails"),
                "links", List.of("anchors"),
                "gears", List.of("pitch", "slip"));
        menus.forEach((step, overlays) -> {
            StageDriver stage = open(page, step);
            if (step.equals("bodies")) {
                stage.play().awaitTick(45).pause();
            }
            stage.button("look-inside").click();
            String plain = settled(page, stage);
            for (String name : overlays) {
                overlay(stage, name).check();
                page.waitForCondition(() -> !stage.pixels().equals(plain));
                overlay(stage, name).uncheck();
                page.waitForCondition(() -> stage.pixels().equals(plain));
            }
        });
    }

    @Test
    void aHiddenPartShowsOnlyItsOverlays() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "hidden");
        assertThat(Shot.of(stage).count(PAINTED, 0.5, 0.8, 7.5, 4.9)).isZero();
        stage.button("look-inside").click();
        overlay(stage, "samples").check();
        page.waitForCondition(() -> Shot.of(stage).near(PAINTED, 4, 3) > 0);
        assertThat(Shot.of(stage).near(PAINTED, 4, 4)).as("the ball").isZero();
    }

    @Test
    void aBodyInAPortalShowsAtBothMouthsAndLeavesNoTrailBetween() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "portals");
        assertDrawn(
                stage, new Place("exit", 3, 0.6), new Place("sensor", 5, 4), new Place("drop-off point", 5.3, 3.48));
        stage.play().awaitStatus("ended");
        settled(page, stage);
        // The centre is 0.1 m through, so of a ball 0.8 m across, 0.3 m is still to go in and 0.5 m is out.
        Shot shot = Shot.of(stage);
        assertThat(shot.near(PaintersIT::magenta, 0.75, 3.65))
                .as("at the entrance")
                .isPositive();
        assertThat(shot.near(PaintersIT::magenta, 3, 0.95)).as("at the exit").isPositive();
        assertThat(shot.count(PaintersIT::magenta, 0, 3, 0.57, 4))
                .as("behind the entrance")
                .isZero();
        assertThat(shot.count(PaintersIT::magenta, 2.5, 0, 3.5, 0.57))
                .as("behind the exit")
                .isZero();
        assertThat(shot.near(PaintersIT::magenta, 2, 3.5))
                .as("the trail on the way in")
                .isPositive();
        assertThat(shot.count(PaintersIT::magenta, 0, 1.2, 4, 3))
                .as("between the mouths")
                .isZero();
    }

    @Test
    void aPortalsChevronsDriftUnlessMotionIsReduced() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "portals");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        assertThat(sensorAfterATick(page, stage)).isEqualTo(sensorAfterATick(page, stage));
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        assertThat(sensorAfterATick(page, stage)).isNotEqualTo(sensorAfterATick(page, stage));
    }

    private static int sensorAfterATick(Page page, StageDriver stage) {
        int next = stage.tick() + 1;
        stage.button("step").click();
        settled(page, stage.awaitTick(next));
        return Shot.of(stage).colors(4.4, 3.4, 5.6, 4.6).hashCode();
    }

    @Test
    void aWeldedPairGoesThroughWhole() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "pair").play().awaitStatus("ended");
        settled(page, stage);
        // The pair's centre has yet to cross, but 0.6 m of the front box has.
        Shot shot = Shot.of(stage);
        assertThat(shot.near(PaintersIT::magenta, 5.5, 2.4))
                .as("the front box at the exit")
                .isPositive();
        assertThat(shot.count(PaintersIT::magenta, 1, 2, 1.95, 3))
                .as("behind the entrance")
                .isZero();
        assertThat(shot.near(PaintersIT::green, 2.7, 2.5))
                .as("the back box at the entrance")
                .isPositive();
        assertThat(shot.count(PaintersIT::green, 4.5, 0.5, 6.5, 3.5))
                .as("the back box at the exit")
                .isZero();
    }

    @Test
    void noFrameShowsAWeldedPairBetweenTheMouths() {
        Page page = browsers.desktop();
        StageDriver stage = open(page, "through");
        // A strip of the canvas from x = 4.1 to 4.6 m, which lies between the portals, is read at every frame.
        stage.element().locator("pinion-canvas canvas").evaluate("""
                canvas => {
                  const scale = Math.min(canvas.width / 8, canvas.height / 5);
                  window.seen = { frames: 0, painted: 0 };
                  (function look() {
                    const strip = [canvas.width / 2 + 0.1 * scale, 0, 0.5 * scale, canvas.height];
                    const { data } = canvas.getContext("2d").getImageData(...strip);
                    seen.frames++;
                    seen.painted += data.filter((value, index) => index % 4 === 3 && value > 200).length;
                    requestAnimationFrame(look);
                  })();
                }""");
        stage.button("slow").click();
        stage.play().awaitStatus("ended");
        settled(page, stage);
        assertThat((int) page.evaluate("seen.frames")).isGreaterThan(1);
        assertThat(page.evaluate("seen.painted")).isEqualTo(0);
        assertThat(Shot.of(stage).near(PaintersIT::green, 5.5, 2.15))
                .as("the back box at the exit")
                .isPositive();
    }

    /** Only the first scene needs a whole page, which is what costs most here. */
    private static StageDriver open(Page page, String step) {
        Locator present = page.locator("pinion-stage");
        if (present.count() > 0) {
            present.evaluate("(stage, step) => stage.setAttribute('step', step)", step);
        } else {
            page.navigate(Server.shared().url("/lessons/every-part/" + step));
        }
        StageDriver stage = StageDriver.on(page, step);
        page.waitForCondition(() -> Shot.of(stage).count(color -> color.getAlpha() > 0, 0, 0, 8, 5) > 0);
        return stage;
    }

    private static boolean magenta(Color color) {
        return color.getAlpha() > 60 && Math.min(color.getRed(), color.getBlue()) - color.getGreen() > 120;
    }

    private static boolean green(Color color) {
        return color.getAlpha() > 60 && color.getGreen() - Math.max(color.getRed(), color.getBlue()) > 120;
    }

    private static Locator overlay(StageDriver stage, String name) {
        return stage.element().locator("[data-overlay='" + name + "']");
    }

    /** The pixels once the page has drawn all that it was sent. */
    private static String settled(Page page, StageDriver stage) {
        page.evaluate(
                "document.fonts.ready.then(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))))");
        return stage.pixels();
    }

    private static Shot assertDrawn(StageDriver stage, Place... places) {
        Shot shot = Shot.of(stage);
        assertThat(List.of(places))
                .filteredOn(place -> shot.near(PAINTED, place.x(), place.y()) == 0)
                .as("parts not drawn")
                .isEmpty();
        return shot;
    }

    /** The canvas at one moment, addressed in the metres of the default view. */
    private record Shot(BufferedImage image) {
        private static final double NEAR = 0.06;

        static Shot of(StageDriver stage) {
            String address = stage.pixels();
            byte[] png = Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1));
            try {
                return new Shot(ImageIO.read(new ByteArrayInputStream(png)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        int near(Predicate<Color> wanted, double x, double y) {
            return count(wanted, x - NEAR, y - NEAR, x + NEAR, y + NEAR);
        }

        int count(Predicate<Color> wanted, double left, double bottom, double right, double top) {
            return (int)
                    colors(left, bottom, right, top).stream().filter(wanted).count();
        }

        List<Color> colors(double left, double bottom, double right, double top) {
            double scale = Math.min(image.getWidth() / 8.0, image.getHeight() / 5.0);
            var found = new ArrayList<Color>();
            for (int row = 0; row < image.getHeight(); row++) {
                double y = 2.5 + (image.getHeight() / 2.0 - row - 0.5) / scale;
                for (int column = 0; column < image.getWidth() && y >= bottom && y <= top; column++) {
                    double x = 4 + (column + 0.5 - image.getWidth() / 2.0) / scale;
                    if (x >= left && x <= right) {
                        found.add(new Color(image.getRGB(column, row), true));
                    }
                }
            }
            return found;
        }
    }
}
