package dev.pinion.lesson;

import dev.pinion.scene.Variant;
import java.util.List;

/** A whole lesson as one page of HTML, holding only what a student can read before asking for help. */
public final class LessonPage {
    private final StringBuilder html = new StringBuilder();
    private final long seed;

    private LessonPage(long seed) {
        this.seed = seed;
    }

    public static String html(Lesson lesson, long seed) {
        var page = new LessonPage(seed);
        page.line("<!doctype html>\n<meta charset=\"utf-8\">");
        page.line("<title>" + Prose.escape(lesson.title()) + "</title>");
        page.line("<h1>" + Prose.escape(lesson.title()) + "</h1>");
        if (!lesson.summary().isEmpty()) {
            page.line("<p class=\"summary\">" + Prose.escape(lesson.summary()) + "</p>");
        }
        lesson.steps().forEach(page::step);
        return page.html.toString();
    }

    private void step(Step step) {
        Variant variant = step.variant(seed);
        line("<section class=\"step\" id=\"" + Prose.escape(step.id()) + "\">");
        line("<h2>" + step.heading().html(variant) + "</h2>");
        for (Block block : step.blocks()) {
            switch (block) {
                case Prose prose -> line(prose.html(variant));
                case Question question -> question(question, variant);
                case Playground playground ->
                    line("<pre class=\"playground\"><code class=\"language-javascript\">"
                            + Prose.escape(playground.code()) + "</code></pre>");
                case SceneBlock scene -> {
                    line("<div class=\"scene\">");
                    list(
                            step.tasks().stream()
                                    .filter(task -> task.kind() == Task.Kind.GOAL)
                                    .map(Task::text)
                                    .toList(),
                            variant);
                    line("</div>");
                }
            }
        }
        line("</section>");
    }

    private void question(Question question, Variant variant) {
        line("<div class=\"question\">");
        line(question.ask().html(variant));
        if (question.form(seed) instanceof AnswerForm.Options form) {
            list(form.options().stream().map(AnswerForm.Options.Option::text).toList(), variant);
        }
        line("</div>");
    }

    private void list(List<Prose> items, Variant variant) {
        if (!items.isEmpty()) {
            line("<ul>");
            items.forEach(item -> line("<li>" + item.html(variant) + "</li>"));
            line("</ul>");
        }
    }

    private void line(String markup) {
        html.append(markup).append('\n');
    }
}
