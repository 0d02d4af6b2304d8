package dev.deckle.runtime.platform.embedded;

import dev.deckle.shared.io.EditReceiver;
import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.Line;
import dev.deckle.shared.protocol.ToPlayer;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * The player's end of the line. It reads on its own thread, so the first project is decoded while
 * OpenGL starts.
 */
final class StudioLink {
  /**
   * Something that the studio has said.
   *
   * @param at when, by {@link System#nanoTime}
   * @param message a {@link ToPlayer}, or for an edit, the {@link Project} after it
   */
  record Heard(long at, Object message) {}

  private final Path folder;
  private final EditReceiver receiver;

  private final BlockingQueue<Heard> heard = new LinkedBlockingQueue<>();

  private final CompletableFuture<Line<ToPlayer, FromPlayer>> line = new CompletableFuture<>();

  StudioLink(Path folder) {
    this.folder = folder;
    receiver = new EditReceiver(folder);
  }

  void start() {
    new Thread(this::listen, "studio-link").start();
    CompletableFuture.runAsync(GlbReader::warmUp).exceptionally(failure -> null);
  }

  /** The models and textures of every project that has come. */
  EditReceiver content() {
    return receiver;
  }

  /** Waits for at most some nanoseconds, and gives all that has come. */
  List<Heard> await(long nanos) {
    List<Heard> all = new ArrayList<>();
    try {
      Optional.ofNullable(heard.poll(nanos, TimeUnit.NANOSECONDS)).ifPresent(all::add);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    heard.drainTo(all);
    return all;
  }

  synchronized void send(FromPlayer message) {
    try {
      line.join().send(message);
    } catch (IOException studioGone) {
      end();
    }
  }

  private void listen() {
    try {
      line.complete(
          new Line<>(
              SocketChannel.open(UnixDomainSocketAddress.of(folder.resolve(Line.SOCKET))),
              ToPlayer.class));
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(folder), "The studio cannot be reached: " + Refusal.cause(failure) + ".");
    }
    try {
      while (true) {
        ToPlayer message = line.join().receive();
        heard.add(
            new Heard(
                System.nanoTime(),
                message instanceof ToPlayer.Edit edit ? receiver.take(edit) : message));
      }
    } catch (IOException studioGone) {
      end();
    }
  }

  /** A studio that was killed has not cleared up. */
  private void end() {
    Folders.discard(folder);
    Runtime.getRuntime().halt(0);
  }
}
