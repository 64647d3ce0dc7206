// What motion.js lays over the table: cards in flight or, for reduced motion, arrows.
