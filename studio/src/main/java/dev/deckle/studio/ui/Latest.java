package dev.deckle.studio.ui;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the answer to a question that changes faster than it can be worked out. The work is done
 * off the UI thread, and questions that are overtaken while they wait are dropped.
 */
public final class Latest<Q, A> {
  /** An answer, with the question that it is to. */
  public record Answered<Q, A>(Q question, A answer) {}

  private final Function<Q, A> work;
  private final Runnable arrived;
  private final Consumer<Throwable> failed;
  private @Nullable Q wanted;
  private @Nullable Answered<Q, A> last;
  private boolean working;

  /** {@code work} never runs twice at once. The other two run on the UI thread. */
  public Latest(Function<Q, A> work, Runnable arrived, Consumer<Throwable> failed) {
    this.work = work;
    this.arrived = arrived;
    this.failed = failed;
  }

  /** Gives the newest answer that there is, which may be to an earlier question. */
  public Optional<Answered<Q, A>> ask(Q question) {
    if (!question.equals(wanted)) {
      wanted = question;
      if (!working) {
        start(question);
      }
    }
    return Optional.ofNullable(last);
  }

  /** Empty until this very question is answered. */
  public Optional<A> answerTo(Q question) {
    return ask(question).filter(found -> found.question.equals(question)).map(Answered::answer);
  }

  private void start(Q question) {
    working = true;
    CompletableFuture<?> unused =
        CompletableFuture.supplyAsync(() -> work.apply(question), Jobs::inBackground)
            .whenComplete(
                (answer, failure) -> Platform.runLater(() -> finish(question, answer, failure)));
  }

  private void finish(Q question, @Nullable A answer, @Nullable Throwable failure) {
    working = false;
    last = answer == null ? null : new Answered<>(question, answer);
    if (wanted != null && !wanted.equals(question)) {
      start(wanted);
    } else if (failure != null) {
      failed.accept(requireNonNullElse(failure.getCause(), failure));
    }
    arrived.run();
  }
}
