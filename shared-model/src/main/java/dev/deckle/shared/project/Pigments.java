package dev.deckle.shared.project;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.effect.Ageing;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Ref;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says what a player sees of a colour in white light: over the texture, the material or the
 * particles that it multiplies.
 */
public record Pigments(Project project, Meshes meshes, Pictures pictures) {
  private static final int SAMPLES = 32;

  public Colour of(ColourSpot spot) {
    Object value = requireNonNull(spot.address().read(spot.thing()));
    return Colour.ofLinear(
        value instanceof Ageing ageing
            ? typical(ageing)
            : ((Colour) value).linear().times(under(spot)));
  }

  private Vec3 under(ColourSpot spot) {
    Object holder = spot.address().parent().read(spot.thing());
    if (holder instanceof Material material) {
      return textureOf(material);
    }
    if (holder instanceof Emitter emitter) {
      return project.find(emitter.effect(), ParticleEffect.class).stream()
          .flatMap(effect -> effect.layers().stream())
          .findFirst()
          .map(layer -> typical(layer.overLife()))
          .orElse(Vec3.ONE);
    }
    return holder instanceof Look look
        ? worn(look.material())
            .or(() -> project.find(look.model(), Model.class).flatMap(this::largestSurface))
            .orElse(Vec3.ONE)
        : Vec3.ONE;
  }

  private Optional<Vec3> worn(@Nullable Ref<Material> chosen) {
    return project
        .find(chosen, Material.class)
        .map(material -> material.colour().linear().times(textureOf(material)));
  }

  private Vec3 textureOf(Material material) {
    return project
        .find(material.texture(), Texture.class)
        .flatMap(new Wardrobe(project, pictures)::picture)
        .map(Picture::meanLight)
        .orElse(Vec3.ONE);
  }

  private Optional<Vec3> largestSurface(Model model) {
    try {
      return meshes.of(model).sections().stream()
          .max(Comparator.comparingDouble(Pigments::roughArea))
          .map(
              section ->
                  model
                      .materialOf(section.surface().name())
                      .flatMap(this::worn)
                      .orElseGet(() -> asModelled(section)));
    } catch (Refusal damaged) {
      // The model has a problem of its own.
      return Optional.empty();
    }
  }

  private static Vec3 asModelled(Section section) {
    Picture texture = section.surface().texture();
    Vec3 paint =
        someOf(section.vertexCount())
            .mapToObj(
                vertex -> Vec3.at(section.vertices(), vertex * Section.STRIDE + Section.COLOUR))
            .reduce(Vec3.ZERO, Vec3::plus)
            .times(1.0 / SAMPLES);
    return section
        .surface()
        .colour()
        .linear()
        .times(paint)
        .times(texture == null ? Vec3.ONE : texture.meanLight());
  }

  /** Each age counts for as much as is seen of it. */
  private static Vec3 typical(Ageing ageing) {
    Vec3 sum = Vec3.ZERO;
    double seen = 0;
    for (int i = 0; i < SAMPLES; i++) {
      double age = (i + 0.5) / SAMPLES;
      double weight = 1e-9 + ageing.opacityAt(age) * ageing.sizeAt(age) * ageing.sizeAt(age);
      sum = sum.plus(ageing.colourAt(age).linear().times(weight));
      seen += weight;
    }
    return sum.times(1 / seen);
  }

  private static double roughArea(Section section) {
    return section.triangleCount()
        * someOf(section.triangleCount())
            .mapToDouble(i -> section.triangle(i).area())
            .average()
            .orElse(0);
  }

  private static IntStream someOf(long count) {
    return IntStream.range(0, SAMPLES).map(i -> (int) (i * count / SAMPLES));
  }
}
