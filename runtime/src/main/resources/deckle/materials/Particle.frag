#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Particle.glsllib"

uniform sampler2D m_Texture;

in vec2 corner;
in vec4 paint;

// How far outside its outline a point of the quad is.
float outside(vec2 at) {
    if (m_Outline == SQUARE) return max(abs(at.x), abs(at.y)) - 1.0;
    if (m_Outline == LEAF) return length(vec2(abs(at.x) + 0.75, at.y)) - 1.25;
    if (m_Outline == HOOP) return abs(length(at) - 0.9) - 0.1;
    if (m_Outline == STAR) {
        // Folded into half of one point, whose edge is a straight line.
        float angle = abs(mod(atan(at.x, at.y) + 0.62832, 1.25664) - 0.62832);
        return dot(length(at) * vec2(sin(angle), cos(angle)) - vec2(0.0, 1.0), vec2(0.908, 0.419));
    }
    return length(at) - 1.0;
}

void main() {
    vec4 colour = paint;
    float pixel = max(length(fwidth(corner)), 1e-5);
    if (m_Outline == TEXTURED) {
        colour *= texture(m_Texture, m_Form == RIBBON ? corner.yx * 0.5 + 0.5 : corner * vec2(0.5, -0.5) + 0.5);
    } else if (m_Form == RIBBON) {
        colour.a *= 1.0 - smoothstep(0.3, 1.0, abs(corner.x));
    } else if (m_Outline == SOFT) {
        float within = max(1.0 - dot(corner, corner), 0.0);
        colour.a *= within * within;
    } else {
        colour.a *= clamp(0.5 - outside(corner) / pixel, 0.0, 1.0);
    }
    gl_FragColor = vec4(colour.rgb * colour.a, m_Shading == GLOWING ? 0.0 : colour.a);
}
