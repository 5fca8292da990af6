package dev.pinion.testing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.formula.Numbers;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.PlacedPart;
import java.util.EnumMap;
import java.util.List;

/** Works the editor for parts on a stage, a student's or a teacher's. Points are in the scene's metres. */
public final class BuilderDriver {
    private final Page page;
    private final StageDriver stage;

    public BuilderDriver(Page page, StageDriver stage) {
        this.page = page;
        this.stage = stage;
        assertThat(find(".builder")).isVisible();
    }

    public Locator tool(String type) {
        return find("[data-add='" + type + "']");
    }

    public Locator part(String id) {
        return find(".builder-part[data-part='" + id + "']");
    }

    public Locator parts() {
        return find(".builder-part");
    }

    /** One of size and turn, or point-0 and so on. */
    public Locator grip(String name) {
        return find(".builder-grip[data-grip='" + name + "']");
    }

    public Locator field(String name) {
        return find(".builder [data-field='" + name + "']");
    }

    public Locator notice() {
        return find(".builder-notice");
    }

    /** Drags a part from the palette to its place. */
    public BuilderDriver add(String type, double x, double y) {
        int before = parts().count();
        stage.press(tool(type)).moveTo(x, y).release();
        assertThat(parts()).not().hasCount(before);
        return this;
    }

    public BuilderDriver click(double x, double y) {
        stage.moveTo(x, y);
        page.mouse().down();
        page.mouse().up();
        return this;
    }

    public BuilderDriver drag(double fromX, double fromY, double toX, double toY) {
        stage.moveTo(fromX, fromY);
        page.mouse().down();
        stage.moveTo(toX, toY).release();
        return this;
    }

    public BuilderDriver dragGrip(String name, double x, double y) {
        stage.press(grip(name)).moveTo(x, y).release();
        return this;
    }

    /** Into the field that has the focus, and on to the next with Tab, at a person's pace. */
    public BuilderDriver typeSlowly(String... texts) {
        for (String text : texts) {
            page.keyboard().type(text, new Keyboard.TypeOptions().setDelay(100));
            page.keyboard().press("Tab");
        }
        return this;
    }

    public BuilderDriver type(String field, String text) {
        field(field).fill(text);
        field(field).press("Enter");
        return this;
    }

    /** Replaces whatever is placed with this build, by keyboard alone. */
    public void build(Setting.Build build) {
        for (int left = parts().count(); left > 0; left = parts().count()) {
            parts().first().press("Delete");
            assertThat(parts()).not().hasCount(left);
        }
        var numbers = new EnumMap<KitPartType, Integer>(KitPartType.class);
        for (PlacedPart placed : build.parts()) {
            int number = numbers.merge(placed.type(), 1, Integer::sum);
            Locator part = part(placed.type().word() + " " + number);
            if (placed.type() != KitPartType.PORTAL || number % 2 == 1) {
                tool(placed.type().word()).press("Enter");
                assertThat(part).isFocused();
            }
            part.focus();
            if (placed.type().isRound()) {
                type("radius", Numbers.format(placed.radius()));
            } else if (placed.type() == KitPartType.PORTAL) {
                type("angle", Numbers.format(placed.degrees()));
            }
            if (placed.type().isLine()) {
                lay(placed.points());
            } else {
                moveTo(placed.at());
            }
        }
    }

    /** A line's length is limited, so its points may have to move in turns before all are in their places. */
    private void lay(List<Vec> points) {
        Locator grips = find(".builder-grip");
        for (int now = grips.count(); now != points.size(); now = grips.count()) {
            stage.button(now < points.size() ? "add-point" : "remove-point").press("Enter");
            assertThat(grips).not().hasCount(now);
        }
        for (int turn = 0; turn < 20; turn++) {
            boolean placed = true;
            for (int index = 0; index < points.size(); index++) {
                grip("point-" + index).focus();
                assertThat(find(".builder-grip[data-current]")).hasAttribute("data-grip", "point-" + index);
                placed &= moveTo(points.get(index));
            }
            if (placed) {
                return;
            }
        }
        throw new AssertionError("The line could not be laid along " + points);
    }

    private boolean moveTo(Vec to) {
        type("x", Numbers.format(to.x())).type("y", Numbers.format(to.y()));
        return to.equals(new Vec(
                Double.parseDouble(field("x").inputValue()),
                Double.parseDouble(field("y").inputValue())));
    }

    private Locator find(String selector) {
        return stage.element().locator(selector);
    }
}
