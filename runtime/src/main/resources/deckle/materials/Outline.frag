#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Mask;
uniform vec3 m_Colour;
// In pixels.
uniform float m_Width;

// How much of a ring round this pixel is on the subject.
float ring(vec2 size, float radius) {
    float on = 0.0;
    for (int i = 0; i < 8; i++) {
        float angle = float(i) * 0.7853982;
        on += textureLod(m_Mask, (gl_FragCoord.xy + radius * vec2(cos(angle), sin(angle))) / size, 0.0).r;
    }
    return on;
}

void main() {
    vec2 size = vec2(textureSize(m_Mask, 0));
    float outside = 1.0 - textureLod(m_Mask, gl_FragCoord.xy / size, 0.0).r;
    float line = min((ring(size, m_Width) + ring(size, 0.5 * m_Width)) / 2.0, 1.0) * outside;
    // A dark edge beyond it keeps it seen against its own colour.
    float edge = 0.45 * min(ring(size, m_Width + 1.0) / 2.0, 1.0) * outside;
    gl_FragColor = vec4(m_Colour * line, max(line, edge));
}
