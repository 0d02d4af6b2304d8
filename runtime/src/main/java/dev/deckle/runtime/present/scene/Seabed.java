package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Texture2D;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.LandChunk;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The heights of the land's chunks as one texture, from which the sea finds its shore. It runs down
 * the land and round again, so a new chunk rewrites only its own rows.
 */
final class Seabed {
  /** The most rows that any graphics card is sure to take. */
  private static final int TALLEST = 4096;

  private final Chunking chunking;
  private final int rowsEach;
  private final ByteBuffer heights;
  private final Texture2D texture;
  private final @Nullable LandChunk[] laid;

  Seabed(Chunking chunking) {
    this.chunking = chunking;
    rowsEach = Math.min(chunking.rows(), TALLEST / chunking.count());
    laid = new LandChunk[chunking.count()];
    int across = chunking.columns() + 1;
    int along = rowsEach * chunking.count();
    heights = BufferUtils.createByteBuffer(Float.BYTES * across * along);
    texture =
        new Texture2D(
            new com.jme3.texture.Image(
                com.jme3.texture.Image.Format.R32F,
                across,
                along,
                heights,
                com.jme3.texture.image.ColorSpace.Linear));
    texture.setWrap(com.jme3.texture.Texture.WrapAxis.T, com.jme3.texture.Texture.WrapMode.Repeat);
    texture.setMinFilter(com.jme3.texture.Texture.MinFilter.BilinearNoMipMaps);
  }

  boolean suits(Chunking other) {
    return chunking.equals(other);
  }

  /** Gives a sea's material all that Shore.glsllib reads. */
  void show(Expanse expanse, DrawnSpace space, com.jme3.material.Material sea) {
    expanse.chunks().forEach(this::lay);
    double lap = chunking.count() * chunking.depth();
    Vector3f start =
        space.drawn(
            expanse.origin().plus(Vec3.FORWARD.times(lap * Math.rint(expanse.focus() / lap))));
    sea.setTexture("Seabed", texture);
    sea.setVector4("Coast", new Vector4f(start.x, (float) chunking.width(), start.z, (float) lap));
    sea.setFloat("SeabedLevel", start.y);
    sea.setVector4("Ends", LandEnds.of(expanse, chunking).packed(space.origin().z()));
  }

  @SuppressWarnings("ReferenceEquality") // A chunk never changes.
  private void lay(LandChunk chunk) {
    int slot = Math.floorMod(chunk.index(), laid.length);
    if (laid[slot] == chunk) {
      return;
    }
    laid[slot] = chunk;
    int across = chunking.columns() + 1;
    FloatBuffer numbers = heights.clear().asFloatBuffer();
    for (int row = 0; row < rowsEach; row++) {
      numbers.put(
          across * (slot * rowsEach + row),
          chunk.heights(),
          across * (chunking.rows() - row * chunking.rows() / rowsEach),
          across);
    }
    texture.getImage().setUpdateNeeded();
  }
}
