"""Writing with others: parties, posts, replies and woven drafts."""
