package dev.deckle.shared.protocol;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Map;

/**
 * One end of the socket between the studio and its player. One thread may send while one receives.
 */
public final class Line<I, O> implements Closeable {
  /** The socket's name, in the folder that the two share. */
  public static final String SOCKET = "socket";

  private static final ObjectMapper MAPPER =
      JsonMapper.builder().disable(MapperFeature.AUTO_DETECT_IS_GETTERS).build();

  private final SocketChannel channel;
  private final Class<I> incoming;

  /** {@code incoming} is a sealed interface of records. */
  public Line(SocketChannel channel, Class<I> incoming) {
    this.channel = channel;
    this.incoming = incoming;
  }

  /** Fails with an {@link IOException} only where the other end has gone. */
  public void send(O message) throws IOException {
    byte[] json;
    try {
      json = MAPPER.writeValueAsBytes(Map.of(message.getClass().getSimpleName(), message));
    } catch (JsonProcessingException unwritable) {
      throw new IllegalArgumentException(unwritable);
    }
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES + json.length).putInt(json.length).put(json).flip();
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }

  /**
   * Waits for the next message.
   *
   * @throws IOException once the other end has closed
   */
  public I receive() throws IOException {
    byte[] bytes = read(read(Integer.BYTES).getInt(0)).array();
    try (JsonParser json = MAPPER.createParser(bytes)) {
      json.nextToken();
      String name = json.nextFieldName();
      json.nextToken();
      for (Class<?> kind : incoming.getPermittedSubclasses()) {
        if (kind.getSimpleName().equals(name)) {
          return incoming.cast(MAPPER.readValue(json, kind));
        }
      }
      throw new IllegalStateException("The studio and the player are from different builds.");
    } catch (JsonProcessingException garbled) {
      throw new IllegalStateException(garbled);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private ByteBuffer read(int count) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(count);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes) < 0) {
        throw new EOFException();
      }
    }
    return bytes;
  }
}
