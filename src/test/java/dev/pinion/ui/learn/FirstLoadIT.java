package dev.pinion.ui.learn;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.LoadState;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.vaadin.flow.component.Tag;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.CompiledClasses;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a browser with an empty cache has to fetch. */
class FirstLoadIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    /** The first is what a browser accepts over plain HTTP, and the second over HTTPS. */
    @ParameterizedTest
    @CsvSource({"'gzip, deflate', gzip", "'gzip, deflate, br, zstd', br"})
    void aStepWithEverythingOnItTakesAtMost700KilobytesAndNoEditor(String accepted, String encodingOfScripts) {
        Page page = browsers.desktop();
        page.setExtraHTTPHeaders(Map.of("Accept-Encoding", accepted));
        var fetched = new ArrayList<Request>();
        page.onRequest(fetched::add);

        LessonDriver.open(page, Server.shared(), "full-page", "everything").stage();
        for (String lazy : List.of(".katex", ".hljs", "pinion-plot text")) {
            page.locator(lazy).first().waitFor();
        }
        page.evaluate("async () => { await document.fonts.ready }");
        page.waitForCondition(
                () -> fetched.stream().anyMatch(request -> request.url().contains("KaTeX_Math")));
        page.waitForLoadState(LoadState.NETWORKIDLE);

        List<Request> all = List.copyOf(fetched);
        int bytes = all.stream()
                .map(Request::sizes)
                .mapToInt(sizes -> sizes.responseHeadersSize + sizes.responseBodySize)
                .sum();
        System.out.printf("First load with %s: %,d bytes in %d requests%n", encodingOfScripts, bytes, all.size());
        Browsers.screenshot(page, "first-load-" + encodingOfScripts);
        assertThat(all.stream().map(Request::url)).noneMatch(url -> url.contains("studio"));
        assertThat(all.stream()
                        .filter(request -> request.url().matches(".*/(widgets|VAADIN/build)/.*\\.js"))
                        .map(request -> request.response().headerValue("Content-Encoding"))
                        .filter(Objects::nonNull))
                .containsOnly(encodingOfScripts);
        assertThat(bytes).isBetween(400_000, 700_000);
    }

    @Test
    void theTrimmedScriptHasEveryVaadinComponentThatAViewUses() {
        JavaClasses vaadin = new ClassFileImporter().importPackages("com.vaadin.flow.component");
        List<String> used = CompiledClasses.CLASSES.stream()
                .flatMap(FirstLoadIT::usedBy)
                .map(JavaClass::getName)
                .distinct()
                .filter(vaadin::contain)
                .map(vaadin::get)
                // A component may make others, as a list box does its items.
                .flatMap(type -> Stream.concat(
                        Stream.of(type),
                        type.getClassHierarchy().stream()
                                .flatMap(FirstLoadIT::usedBy)
                                .filter(part -> part.getPackageName().equals(type.getPackageName()))))
                .distinct()
                .map(type -> type.reflect().getAnnotation(Tag.class))
                .filter(Objects::nonNull)
                .map(Tag::value)
                .filter(tag -> tag.startsWith("vaadin-"))
                .toList();
        Page page = browsers.desktop();
        LessonDriver.open(page, Server.shared(), "full-page", "everything");

        assertThat(used).contains("vaadin-button", "vaadin-item");
        assertThat((List<?>) page.evaluate("tags => tags.filter(tag => !customElements.get(tag))", used))
                .as("components to add in frontend/vaadin.js")
                .isEmpty();
    }

    private static Stream<JavaClass> usedBy(JavaClass type) {
        return type.getDirectDependenciesFromSelf().stream().map(Dependency::getTargetClass);
    }
}
