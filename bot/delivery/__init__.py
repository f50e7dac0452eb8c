"""Getting replies to Discord: in answer to an interaction, as a post, or as an edit."""
