package dev.deckle.studio.play;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.protocol.FrameFile;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.Line;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.studio.process.ClassArchive;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The embedded player's process, and the socket and the files that it shares with the studio. */
final class PlayerProcess implements AutoCloseable {
  private final Scratch scratch = new Scratch();
  private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
  private final CompletableFuture<Line<FromPlayer, ToPlayer>> line = new CompletableFuture<>();
  private final ExecutorService sender = Executors.newSingleThreadExecutor(PlayerProcess::daemon);
  private final LivePlayer.Listener listener;
  private final ByteBuffer frameFile;
  private final ClassArchive classes;
  private final Thread keeper;
  private volatile boolean closed;

  PlayerProcess(Installation installation, LivePlayer.Listener listener) throws IOException {
    this.listener = listener;
    try {
      List<String> command =
          new ArrayList<>(installation.runtime("EmbeddedMain", List.of(folder().toString())));
      classes = new ClassArchive(installation, scratch.file("classes"));
      command.add(1, classes.flag());
      server.bind(UnixDomainSocketAddress.of(scratch.file(Line.SOCKET)));
      frameFile = FrameFile.create(folder());
      keeper = daemon(() -> keep(command));
    } catch (IOException | Refusal failure) {
      server.close();
      scratch.close();
      throw failure;
    }
    keeper.start();
    daemon(this::listen).start();
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "game-view");
    thread.setDaemon(true);
    return thread;
  }

  Path folder() {
    return scratch.file("");
  }

  ByteBuffer frameFile() {
    return frameFile;
  }

  /** Never blocks. Messages wait, in order, until the player has connected. */
  synchronized void send(ToPlayer message) {
    if (!closed) {
      sender.execute(
          () -> {
            try {
              line.get().send(message);
            } catch (IOException | ExecutionException | InterruptedException gone) {
              // The process is ending, and its keeper will say why.
            }
          });
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    keeper.interrupt();
    sender.shutdownNow();
    try {
      server.close();
    } catch (IOException alreadyBroken) {
      // Nothing more will be accepted either way.
    }
    scratch.close();
  }

  private void keep(List<String> command) {
    Place place = Place.of("The player has stopped, and your work is unharmed.");
    try {
      scratch.run(command, place, "");
      fail(new Refusal(place, "It ended without being asked to."));
    } catch (IOException | InterruptedException | Refusal failure) {
      fail(failure);
    }
  }

  private void listen() {
    try (Line<FromPlayer, ToPlayer> accepted = new Line<>(server.accept(), FromPlayer.class)) {
      line.complete(accepted);
      while (!closed) {
        FromPlayer message = accepted.receive();
        if (message instanceof FromPlayer.Ended) {
          classes.make();
        }
        listener.heard(message);
      }
    } catch (IOException gone) {
      // As in sending.
    } catch (IllegalStateException garbled) {
      fail(garbled);
    }
  }

  private void fail(Throwable why) {
    if (!closed) {
      listener.failed(why);
    }
  }
}
