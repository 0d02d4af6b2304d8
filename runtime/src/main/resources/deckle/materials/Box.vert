#import "Common/ShaderLib/GLSLCompat.glsllib"

// Left, bottom, right and top, as shares of the picture.
uniform vec4 m_Box;

in vec3 inPosition;

out vec2 place;

void main() {
    place = inPosition.xy;
    gl_Position = vec4(mix(m_Box.xy, m_Box.zw, place) * 2.0 - 1.0, 0.0, 1.0);
}
