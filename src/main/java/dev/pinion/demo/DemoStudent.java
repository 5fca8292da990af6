package dev.pinion.demo;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Variant;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.springframework.transaction.support.TransactionOperations;

/** A made-up student at work. Their choices come from a generator seeded with their name, and the services do the marking. */
final class DemoStudent {
    private static final int STEPS_IN_A_SITTING = 3;

    /** The last sitting begins this long before the demo, so that someone is at work when it opens. */
    private static final Duration LAST_SITTING = Duration.ofMinutes(25);

    /** After this many failures at a task they press "Show me", unless it is where they are to be stuck. */
    private static final int FAILURES_BEFORE_HELP = 3;

    private static final int FAILURES_WHEN_STUCK = 6;

    private final Account account;
    private final StudentProfile profile;
    private final StudentProgress progress;
    private final TransactionOperations transactions;
    private final Random random;

    DemoStudent(Account account, StudentProfile profile, StudentProgress progress, TransactionOperations transactions) {
        this.account = account;
        this.profile = profile;
        this.progress = progress;
        this.transactions = transactions;
        random = new Random(account.displayName().hashCode());
    }

    void study(List<StepRef> assigned, Instant from, Instant until) {
        double reach = profile.reach() * (profile.reach() < 1 ? random.nextDouble(0.8, 1.2) : 1);
        List<StepRef> steps = assigned.subList(0, (int) Math.ceil(reach * assigned.size()));
        int sittings = Math.ceilDiv(steps.size(), STEPS_IN_A_SITTING);
        Duration apart = Duration.between(from, until).dividedBy(Math.max(1, sittings));
        for (int sitting = 0; sitting < sittings; sitting++) {
            boolean last = sitting == sittings - 1;
            long minutesIn = random.nextLong(apart.toMinutes() * 9 / 10);
            Instant start = last && profile.stuck()
                    ? until.minus(LAST_SITTING)
                    : from.plus(apart.multipliedBy(sitting)).plus(Duration.ofMinutes(minutesIn));
            List<StepRef> today = steps.stream()
                    .skip((long) sitting * STEPS_IN_A_SITTING)
                    .limit(STEPS_IN_A_SITTING)
                    .toList();
            // One commit for a sitting, because each commit waits for the disk.
            DemoClock.at(start, () -> transactions.executeWithoutResult(status -> sit(today, last)));
        }
    }

    private void sit(List<StepRef> steps, boolean last) {
        for (StepRef stepRef : steps) {
            if (progress.inLesson(account, stepRef.lesson()).status(stepRef.step()) != StepStatus.LOCKED) {
                work(stepRef, last && profile.stuck() && stepRef.equals(steps.getLast()));
            }
        }
    }

    private void work(StepRef stepRef, boolean stuck) {
        progress.open(account, stepRef, random);
        if (stepRef.step().tasks().isEmpty()) {
            stepRef.step().scene().ifPresent(scene -> run(stepRef, Script.UNTOUCHED));
        }
        for (Optional<Task> next = next(stepRef); next.isPresent(); next = next(stepRef)) {
            if (!tackle(stepRef, next.get(), stuck)) {
                return;
            }
        }
        if (read(stepRef).remaining().isEmpty()) {
            think();
            progress.complete(account, stepRef);
        }
    }

    /** A prediction comes first, because the scene does not run until it is locked. */
    private Optional<Task> next(StepRef stepRef) {
        StepProgress current = read(stepRef);
        return current.visibleTasks().stream()
                .filter(task -> !current.done(task.id()))
                .filter(task -> prediction(stepRef, task).isPresent() || !task.optional() || profile.skill() > 0.6)
                .min(Comparator.comparing(task -> prediction(stepRef, task).isEmpty()));
    }

    /** Returns whether the task got done. */
    private boolean tackle(StepRef stepRef, Task task, boolean stuck) {
        Optional<Prediction> prediction = prediction(stepRef, task);
        if (prediction.isPresent()) {
            predict(stepRef, prediction.get());
            return true;
        }
        Optional<Question> question = stepRef.step().question(task.id());
        for (int tries = 1; tries <= (stuck ? FAILURES_WHEN_STUCK : FAILURES_BEFORE_HELP); tries++) {
            boolean knows = !stuck && random.nextDouble() < profile.skill();
            question.ifPresentOrElse(asked -> answer(stepRef, asked, knows), () -> tryScene(stepRef, knows));
            StepProgress current = read(stepRef);
            if (current.done(task.id())) {
                return true;
            }
            if (current.hints(task).size() < task.hints().size() && random.nextBoolean()) {
                progress.nextHint(account, stepRef, task.id());
            }
        }
        if (!stuck) {
            askToBeShown(stepRef, task);
        }
        return read(stepRef).done(task.id());
    }

    private void askToBeShown(StepRef stepRef, Task task) {
        think();
        if (read(stepRef).failuresUntilShowMe(task) > 0) {
            return;
        }
        if (task.kind() == Task.Kind.GOAL) {
            progress.showSolution(account, stepRef, task.id());
        } else {
            progress.showAnswer(account, stepRef, task.id());
        }
    }

    private void answer(StepRef stepRef, Question question, boolean knows) {
        think();
        Variant variant = read(stepRef).variant();
        List<String> mistakes = question.likelyMistakes(variant);
        String response = question instanceof TextQuestion
                ? sentence(question, variant)
                : knows || mistakes.isEmpty() ? question.rightAnswer(variant) : DemoSettings.pick(mistakes, random);
        progress.answer(account, stepRef, question.id(), response);
    }

    /** Each has got hold of one part of the explanation. */
    private String sentence(Question question, Variant variant) {
        List<String> parts = question.explain().stream()
                .flatMap(explain -> Stream.of(explain.plainText(variant).split("(?<=\\.) ", -1)))
                .filter(part -> !part.contains("\\") && part.codePoints().anyMatch(Character::isLetter))
                .toList();
        return parts.isEmpty() ? "I am not sure yet." : parts.get(random.nextInt(parts.size()));
    }

    private void tryScene(StepRef stepRef, boolean knows) {
        run(stepRef, DemoSettings.script(scene(stepRef), read(stepRef).variant(), knows, random));
    }

    /** Their guess is the true outcome, off by as much as their skill suggests. */
    private void predict(StepRef stepRef, Prediction prediction) {
        long seed = read(stepRef).seed();
        double outcome =
                prediction.outcome(scene(stepRef), seed, Script.UNTOUCHED).orElse(Double.NaN);
        double guess =
                (Double.isFinite(outcome) ? outcome : 1) * Math.exp(random.nextGaussian(0, 0.9 - profile.skill()));
        think();
        progress.answer(
                account,
                stepRef,
                prediction.id(),
                BigDecimal.valueOf(guess).round(new MathContext(2)).toPlainString());
        progress.measure(account, stepRef, prediction.id(), outcome);
    }

    private void run(StepRef stepRef, Script script) {
        think();
        for (AttemptResult attempt : DemoAttempts.play(scene(stepRef), read(stepRef), script)) {
            progress.saveSettings(account, stepRef, attempt.recording().script().settings());
            progress.record(account, stepRef, attempt);
        }
    }

    private void think() {
        DemoClock.letPass(Duration.ofSeconds(random.nextInt(20, 130)));
    }

    private StepProgress read(StepRef stepRef) {
        return progress.read(account, stepRef);
    }

    private static Scene scene(StepRef stepRef) {
        return stepRef.step().scene().orElseThrow();
    }

    private static Optional<Prediction> prediction(StepRef stepRef, Task task) {
        return stepRef.step()
                .question(task.id())
                .filter(Prediction.class::isInstance)
                .map(Prediction.class::cast);
    }
}
