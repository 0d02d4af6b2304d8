package dev.deckle.studio.export;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Pruning;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.studio.play.Plays;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Checks a value of a project, saved or not, and makes games of it. No game is put in its place
 * until all are ready. Interrupting the thread cancels.
 */
public final class Exporter {
  private interface Work {
    void run() throws IOException, InterruptedException;
  }

  /** {@code about} is blamed where a file cannot be read or written. */
  private record Step(String doing, Path about, Work work) {}

  private final Installation installation;
  private final ProjectFolder folder;
  private final Project project;
  private final Project shipped;
  private final Branding branding;
  private final Consumer<Headway> progress;
  private final List<Step> steps = new ArrayList<>();
  private final List<Parcel> parcels = new ArrayList<>();
  private List<Problem> problems = List.of();
  private int step;

  private Exporter(
      Installation installation,
      ProjectFolder folder,
      Project project,
      Consumer<Headway> progress) {
    this.installation = installation;
    this.folder = folder;
    this.project = project;
    this.progress = progress;
    shipped = Pruning.of(project);
    branding = Branding.of(project, folder.models());
  }

  /**
   * Blocks until all is done. {@code progress} is told on this thread.
   *
   * @throws Refusal where the project has errors, a playthrough fails, or a folder holds anything
   *     but an export
   */
  public static Exported export(
      Installation installation,
      ProjectFolder folder,
      Project project,
      List<Order> orders,
      Consumer<Headway> progress)
      throws InterruptedException {
    Exporter exporter = new Exporter(installation, folder, project, progress);
    Farewell farewell = new Farewell();
    try {
      return exporter.fulfil(orders);
    } finally {
      exporter.parcels.forEach(parcel -> parcel.delivery.close());
      farewell.done();
    }
  }

  static void heedCancel() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }

  private Exported fulfil(List<Order> orders) throws InterruptedException {
    for (Order order : orders) {
      attempt(order.out(), () -> parcels.add(new Parcel(order)));
    }
    plan();
    for (step = 0; step < steps.size(); step++) {
      tell(Headway.UNKNOWN);
      heedCancel();
      attempt(steps.get(step).about, steps.get(step).work);
    }
    for (Parcel parcel : parcels) {
      // Someone may have put a file there meanwhile.
      attempt(parcel.delivery.folder(), parcel.delivery::requireRoom);
    }
    heedCancel();
    for (Parcel parcel : parcels) {
      attempt(parcel.delivery.folder(), parcel.delivery::complete);
    }
    return new Exported(
        parcels.stream().map(Parcel::game).toList(),
        shipped.all(Playthrough.class).size(),
        project.all(Asset.class).stream()
            // A colour set is for the checks alone, and so is not unused.
            .filter(asset -> shipped.locate(asset.id()).isEmpty() && !(asset instanceof ColourSet))
            .toList(),
        problems);
  }

  private void plan() {
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    boolean hasPlaythroughs = !shipped.all(Playthrough.class).isEmpty();
    steps.add(new Step("Checking the project", temporary, this::check));
    if (hasPlaythroughs) {
      steps.add(new Step("Running the playthroughs", temporary, this::runPlaythroughs));
    }
    for (Parcel parcel : parcels) {
      String system = parcel.target.label();
      Path out = parcel.delivery.folder();
      if (installation.isCheckout()) {
        steps.add(
            new Step(
                "Preparing the player for " + system, parcel.image.folder(), parcel.image::build));
      }
      steps.add(new Step("Making the game for " + system, out, parcel::assemble));
      if (parcel.target.isThisMachine()) {
        steps.add(
            new Step(
                hasPlaythroughs ? "Running the playthroughs in that game" : "Starting that game",
                out,
                parcel::tryOut));
      }
      steps.add(new Step("Zipping the game for " + system, parcel.delivery.zip(), parcel::zip));
    }
  }

  /** All that can be known before anything slow is begun. */
  private void check() throws IOException, InterruptedException {
    problems = folder.problems(project);
    Refusal.ifErrors(problems);
    for (Parcel parcel : parcels) {
      Path out = parcel.delivery.folder();
      if (folder.root().toRealPath().startsWith(out)) {
        throw new Refusal(
            Place.of(out), "The project itself is in it. Choose a new or empty folder.");
      }
      attempt(out, parcel.delivery::requireRoom);
      parcel.image.requireObtainable();
    }
    for (Parcel parcel : parcels) {
      attempt(parcel.delivery.folder(), parcel.delivery::begin);
    }
  }

  private void runPlaythroughs() throws IOException, InterruptedException {
    List<Playthrough> all = shipped.all(Playthrough.class);
    List<TestReport.Run> runs =
        new Plays(installation, folder, shipped).test(List.of()).playthroughs();
    Refusal.ifErrors(
        IntStream.range(0, all.size())
            .filter(i -> !runs.get(i).passed())
            .mapToObj(
                i -> Problem.error(placeOf(all.get(i)), "It failed: " + runs.get(i).failure()))
            .toList());
  }

  private Place placeOf(Playthrough playthrough) {
    return new Place(
        project.locate(playthrough.id()).orElseThrow().file(),
        "Playthrough " + Words.quoted(playthrough.name()),
        playthrough.id().text());
  }

  private void tell(double share) {
    progress.accept(new Headway(steps.stream().map(Step::doing).toList(), step, share));
  }

  private static void attempt(Path about, Work work) throws InterruptedException {
    try {
      work.run();
    } catch (IOException failure) {
      // An interruption closes whatever file is being written.
      heedCancel();
      throw new Refusal(
          Place.of(about),
          "It could not be written: "
              + Refusal.cause(failure)
              + ". Free some space, close the game if it is running, or choose another folder.");
    }
  }

  /** The game for one platform, while it is being made. */
  private final class Parcel {
    final Target target;
    final PlayerImage image;
    final Delivery delivery;
    String launcher = "";
    long bytes;
    long zipBytes;

    Parcel(Order order) throws IOException {
      target = order.target();
      image = new PlayerImage(installation, target, order.jdk());
      delivery = new Delivery(order.out(), branding.label(target));
    }

    void assemble() throws IOException {
      Path game = delivery.freshFolder();
      Folders.copy(image.folder(), game);
      folder.copyTo(game.resolve("data/project"), shipped);
      Finishing finishing = target.finishing();
      launcher = finishing.finish(game, branding);
      Papers.write(game, shipped, branding, launcher, finishing.advice());
      Papers.addHelp(game, installation.guides().resolve("players.md"));
      Contents.note(game);
    }

    void tryOut() throws IOException, InterruptedException {
      List<Playthrough> all = shipped.all(Playthrough.class);
      if (all.isEmpty()) {
        play("--frames=1", Place.of(branding.title()), "The exported game did not start.");
      }
      for (int i = 0; i < all.size(); i++) {
        tell((double) i / all.size());
        // By its id, since two may share a name.
        play(
            "--playthrough=" + all.get(i).id().text(),
            placeOf(all.get(i)),
            "It failed in the exported game.");
      }
    }

    void play(String option, Place place, String failure) throws IOException, InterruptedException {
      try (Scratch scratch = new Scratch()) {
        scratch.run(
            List.of(delivery.freshFolder().resolve(launcher).toString(), "--headless", option),
            place,
            failure);
      }
    }

    void zip() throws IOException, InterruptedException {
      GameZip.write(
          delivery.freshFolder(), branding.label(target), delivery.freshZip(), Exporter.this::tell);
      bytes = Contents.bytes(delivery.freshFolder());
      zipBytes = Files.size(delivery.freshZip());
    }

    Exported.Game game() {
      return new Exported.Game(
          target,
          delivery.folder(),
          launcher,
          bytes,
          delivery.zip(),
          zipBytes,
          target.isThisMachine());
    }
  }
}
